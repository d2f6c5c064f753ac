package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.logical.property.Keys;
import planwalk.planner.logical.property.Nulls;
import planwalk.planner.outline.Outliner;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.simplify.MarkFilter;

/**
 * A step's query with one join made wrong. It is not a rule and never leaves this package, so no
 * statement can be answered with it.
 */
record Mistake(Trap.Kind kind, int nodeId, BoundQuery query) {
  /** A place for a mistake: the node to replace, and the wrong join within its replacement. */
  private record Site(Trap.Kind kind, int replaced, int joinId, Plan replacement) {
    Site(Trap.Kind kind, Plan.Join join, Match wrong) {
      this(kind, join.id(), join.id(), join.withMatch(wrong));
    }
  }

  /** The mistakes that can be made in a step's plan, and could not in the plan before it. */
  static List<Mistake> openedBy(BoundQuery before, BoundQuery after) {
    List<Site> earlier = sites(before);
    return sites(after).stream()
        .filter(
            site ->
                earlier.stream().noneMatch(it -> it.kind == site.kind && it.joinId == site.joinId))
        .map(site -> make(site, after))
        .toList();
  }

  Trap describe(int step) {
    return new Trap(kind, step, nodeId, Outliner.of(query.plan()));
  }

  private static Mistake make(Site site, BoundQuery query) {
    Plan wrong =
        Plans.transform(query.plan(), it -> it.id() == site.replaced ? site.replacement : it);
    return new Mistake(site.kind, site.joinId, query.withPlan(wrong, query.ids()));
  }

  private static List<Site> sites(BoundQuery query) {
    List<Site> sites = new ArrayList<>();
    addSites(query.plan(), Context.of(query), sites);
    return sites;
  }

  private static void addSites(Plan node, Context context, List<Site> into) {
    notInAsAnti(node, context).ifPresent(into::add);
    if (node instanceof Plan.Join join) {
      countBug(join).ifPresent(into::add);
      semiAsInner(join).ifPresent(into::add);
      equalsInJoinBack(join).ifPresent(into::add);
    }
    for (int i = 0; i < node.inputs().size(); i++) {
      addSites(node.inputs().get(i), context.inside(node, i), into);
    }
  }

  private static Optional<Site> countBug(Plan.Join join) {
    boolean bringsBackZeros =
        join.kind() == JoinKind.LEFT
            && join.left() instanceof Plan.Domain domain
            && !domain.columns().isEmpty()
            && join.right() instanceof Plan.Aggregate aggregate
            && aggregate.measures().stream()
                .anyMatch(it -> it.function() == AggregateFunction.COUNT);
    return Optional.of(
            new Site(Trap.Kind.COUNT_BUG, join, Match.of(JoinKind.INNER, join.condition())))
        .filter(_ -> bringsBackZeros);
  }

  private static Optional<Site> semiAsInner(Plan.Join join) {
    Match inner = Match.of(JoinKind.INNER, join.condition());
    return Optional.of(new Site(Trap.Kind.SEMI_AS_INNER_JOIN, join, inner))
        .filter(_ -> join.kind() == JoinKind.SEMI && !Keys.matchesAtMostOnce(join));
  }

  private static Optional<Site> equalsInJoinBack(Plan.Join join) {
    List<Expr> conjuncts = new ArrayList<>(Exprs.conjuncts(join.condition()));
    if (!Plans.ownsDomain(join)
        || conjuncts.stream()
            .noneMatch(
                it ->
                    joinsBack(it)
                        && !Nulls.isNeverNull(Exprs.children(it).getFirst(), join.left()))) {
      return Optional.empty();
    }
    conjuncts.replaceAll(
        it ->
            joinsBack(it)
                ? Exprs.test(Function.EQUAL, Exprs.children(it).toArray(Expr[]::new))
                : it);
    Match wrong = join.match().withCondition(Exprs.and(conjuncts));
    return Optional.of(new Site(Trap.Kind.EQUALS_IN_JOIN_BACK, join, wrong));
  }

  private static boolean joinsBack(Expr conjunct) {
    return !conjunct.span().isKnown()
        && Equality.of(conjunct).filter(Equality::nullSafe).isPresent();
  }

  private static Optional<Site> notInAsAnti(Plan filter, Context context) {
    return MarkFilter.of(filter, context)
        .filter(it -> it.negated() && !Nulls.isTwoValued(it.join()))
        .map(
            it ->
                new Site(
                    Trap.Kind.NOT_IN_AS_ANTI_JOIN, filter.id(), it.join().id(), it.asOneJoin()));
  }
}
