package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(l, Filter(p, r))} becomes {@code Join(p, l, r)} when only p reads l.
 *
 * <p>Filtering r for one row of l picks that row's matches, which is what a join condition does.
 * Most EXISTS and IN subqueries end here, with no need of a domain. The filter may lie below other
 * joins. A conjunct that can fail comes along too, so that it stays behind those that guard it.
 */
public final class FilterIntoJoin implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Make the correlated filter the join condition", "Filter into the join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.DependentJoin join) || Effects.isVolatile(join.right())) {
      return Optional.empty();
    }
    Lift lift =
        new Lift(Set.copyOf(Plans.correlation(join.left(), join.right())), new ArrayList<>());
    Plan right = lift.from(join.right());
    Expr lifted = Exprs.and(lift.conjuncts);
    if (!Exprs.reads(lifted, lift.outer)
        || Plans.reads(right, lift.outer)
        || Effects.canFail(right)
        || (DomainJoin.of(join).isEmpty() && CrossProducts.arises(right, Exprs.columns(lifted)))) {
      return Optional.empty();
    }
    Match match = join.match().withCondition(Exprs.and(join.guard(), lifted, join.condition()));
    return Rewrite.of(
        new Plan.Join(join.id(), join.span(), join.left(), right, match),
        TITLE,
        lifted.span(),
        () ->
            "Only **%s** ties the subquery to %s. As a join condition it picks the same rows, and %s is read **once**."
                .formatted(ExprText.of(lifted), PlanText.name(join.left()), PlanText.name(right)));
  }

  /** Takes conjuncts out of a plan, in the order in which they were tested. */
  private record Lift(Set<Column> outer, List<Expr> conjuncts) {
    Plan from(Plan plan) {
      return switch (plan) {
        case Plan.Filter it -> {
          Plan input = from(it.input());
          yield Context.remainder(it, input, liftFrom(it.predicate()));
        }
        case Plan.Project it when it.items().stream().noneMatch(Lift::computes) -> widen(it);
        case Plan.Join it when it.kind() == JoinKind.INNER && !Plans.ownsDomain(it) -> {
          Plan left = from(it.left());
          Plan right = from(it.right());
          Match match = it.match().withCondition(Exprs.and(liftFrom(it.condition())));
          yield new Plan.Join(it.id(), it.span(), left, right, match);
        }
        case Plan.AnyJoin it when it.kind() != JoinKind.RIGHT && it.kind() != JoinKind.FULL ->
            Plans.withInputs(it, List.of(from(it.left()), it.right()));
        default -> plan;
      };
    }

    /** Gives the conjuncts that stay. */
    private List<Expr> liftFrom(Expr condition) {
      List<Expr> staying = new ArrayList<>();
      for (Expr conjunct : Exprs.conjuncts(condition)) {
        boolean lifts = Exprs.reads(conjunct, outer) || Effects.canFail(conjunct);
        (lifts ? conjuncts : staying).add(conjunct);
      }
      return staying;
    }

    /** A computed column would be computed for rows that the filter used to remove. */
    private static boolean computes(Item item) {
      return item.value() instanceof Expr.Call;
    }

    /** The project must now pass on the columns that the lifted conjuncts read. */
    private Plan widen(Plan.Project project) {
      Plan input = from(project.input());
      return Plans.alsoPassing(project, input, Exprs.columns(Exprs.and(conjuncts)));
    }
  }
}
