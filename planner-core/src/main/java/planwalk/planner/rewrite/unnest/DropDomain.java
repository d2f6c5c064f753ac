package planwalk.planner.rewrite.unnest;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Renames;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Join(D.a = r.x, D, r)} becomes {@code r}, and x is read in place of a.
 *
 * <p>The subquery is then computed for every x, and the join back ignores those that nobody asked
 * about. So the domain stays if the outer side is filtered, when it saves work, and if the subquery
 * could fail on a value that no outer row has.
 */
public final class DropDomain implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Drop the domain", "Drop the domain");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Join owner)
        || !Plans.ownsDomain(owner)
        || isFiltered(owner.left())
        || Effects.canFail(owner.right())
        || Effects.canOverflow(owner.right())) {
      return Optional.empty();
    }
    return Plans.nodes(owner.right())
        .flatMap(below -> dropFrom(below, owner, context).stream())
        .findFirst();
  }

  private static boolean isFiltered(Plan plan) {
    return plan instanceof Plan.Filter
        || plan instanceof Plan.Limit
        || (plan instanceof Plan.AnyJoin join
            && (join.kind() == JoinKind.SEMI || join.kind() == JoinKind.ANTI))
        || plan.inputs().stream().anyMatch(DropDomain::isFiltered);
  }

  private static Optional<Rewrite> dropFrom(Plan node, Plan.Join owner, Context context) {
    if (!(node instanceof Plan.Join join
        && join.kind() == JoinKind.INNER
        && join.left() instanceof Plan.Domain domain
        && domain.owner() == owner.id()
        && Exprs.isTrue(domain.guard())
        && !Plans.ownsDomain(join)
        && Collections.disjoint(context.needed(), domain.columns()))) {
      return Optional.empty();
    }
    Map<Column, Column> substitutes = new HashMap<>();
    Map<Column, Span> neverNull = new LinkedHashMap<>();
    List<Expr> rest = new ArrayList<>();
    for (Expr conjunct : Exprs.conjuncts(join.condition())) {
      if (Equality.between(conjunct, domain.columns(), join.right().columns()).orElse(null)
              instanceof Equality(ColumnRef outer, ColumnRef inner, boolean nullSafe)
          && outer.type().equals(inner.type())
          && substitutes.putIfAbsent(outer.column(), inner.column()) == null) {
        if (!nullSafe) {
          neverNull.put(outer.column(), conjunct.span());
        }
      } else {
        rest.add(conjunct);
      }
    }
    if (substitutes.size() < domain.columns().size()) {
      return Optional.empty();
    }
    // "=" never matched a NULL. The join back can say so itself, or else a filter must.
    List<Expr> joinBack = new ArrayList<>(Exprs.conjuncts(owner.condition()));
    for (Column column : neverNull.keySet()) {
      Column source = domain.sources().get(domain.columns().indexOf(column));
      int at = joinBack.indexOf(Exprs.notDistinct(List.of(source), List.of(column)));
      if (at >= 0) {
        // It is the user's equality that lives on here, so it keeps that one's span.
        List<Expr> operands = List.of(Expr.of(source), Expr.of(column));
        joinBack.set(
            at,
            new Expr.Call(
                Function.EQUAL, operands, Type.BOOLEAN, requireNonNull(neverNull.get(column))));
      } else {
        rest.add(Exprs.test(Function.IS_NOT_NULL, Expr.of(column)));
      }
    }
    Plan without = context.filter(join.right(), rest);
    if (CrossProducts.arises(Renames.in(without, substitutes), substitutes.values())) {
      return Optional.empty();
    }
    Plan right = Plans.transform(owner.right(), it -> it.id() == join.id() ? without : it);
    Match match = owner.match().withCondition(Exprs.and(joinBack));
    Plan back = Plans.mapExpressions(owner.withMatch(match), it -> Exprs.rename(it, substitutes));
    return Rewrite.of(
        Plans.withInput(back, 1, Renames.in(right, substitutes)),
        TITLE,
        join.condition().span(),
        () ->
            "%s always equals **%s**, which can take its place. Answers for values that %s does not have find no partner in the join back."
                .formatted(
                    PlanText.list(domain.columns()),
                    PlanText.list(domain.columns().stream().map(substitutes::get).toList()),
                    PlanText.name(owner.left())));
  }
}
