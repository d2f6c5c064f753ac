package planwalk.planner.rewrite.subquery;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * Moves an ON condition that holds a subquery into a filter, where the subquery has one input to be
 * joined with.
 *
 * <p>An inner join's condition may simply follow it. An outer join's may not, or it would remove
 * padded rows: {@code LeftJoin(p, l, r)} becomes {@code DependentLeftJoin(l, Filter(p, r))}. A full
 * join becomes a {@linkplain FullJoinAsUnion union}.
 */
public final class SubqueryInJoinCondition implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Move the subquery out of the join condition", "Subquery out of ON");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.AnyJoin join) || !Exprs.hasSubquery(join.condition())) {
      return Optional.empty();
    }
    Span span = join.condition().span();
    if (join instanceof Plan.Join plain && join.kind() == JoinKind.INNER) {
      return Rewrite.of(
          context.filter(plain.withMatch(Match.CROSS), List.of(join.condition())),
          TITLE,
          span,
          () -> "For an inner join, ON means the same as a **filter** over every pair of rows.");
    }
    Plan result =
        switch (join.kind()) {
          case FULL -> new FullJoinAsUnion(join, context).plan();
          case RIGHT -> perRow(join, JoinKind.LEFT, join.right(), join.left(), context);
          case INNER, LEFT, SEMI, ANTI, MARK, EXISTENCE, SINGLE ->
              perRow(join, join.kind(), join.left(), join.right(), context);
        };
    return Rewrite.of(
        result,
        TITLE,
        span,
        () ->
            join.kind() == JoinKind.FULL
                ? "A full join is the **pairs** that pass ON, and the rows of each side that are in no pair."
                : "ON now filters one side **for each row** of the other, so a row with no match is still kept.");
  }

  private static Plan perRow(
      Plan.AnyJoin join, JoinKind kind, Plan kept, Plan other, Context context) {
    Plan matches = context.filter(other, List.of(join.condition()));
    return new Plan.DependentJoin(
        join.id(), join.span(), kept, matches, Match.of(kind, Expr.TRUE), Expr.TRUE);
  }
}
