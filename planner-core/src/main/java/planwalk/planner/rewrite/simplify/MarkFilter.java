package planwalk.planner.rewrite.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;

/**
 * A filter on the mark of the join below it, where nothing else reads that mark.
 *
 * @param negated whether it tests NOT mark
 * @param rest its other conjuncts
 */
public record MarkFilter(Plan.Filter filter, Plan.Join join, boolean negated, List<Expr> rest) {
  public static Optional<MarkFilter> of(Plan node, Context context) {
    if (!(node instanceof Plan.Filter filter
        && filter.input() instanceof Plan.Join join
        && join.kind().marks())) {
      return Optional.empty();
    }
    Column mark = join.match().markColumn();
    List<Expr> rest = new ArrayList<>(Exprs.conjuncts(filter.predicate()));
    boolean plain = rest.removeIf(conjunct -> is(conjunct, mark));
    boolean negated = !plain && rest.removeIf(conjunct -> isNot(conjunct, mark));
    if (!(plain || negated)
        || Exprs.reads(Exprs.and(rest), List.of(mark))
        || context.needed().contains(mark)) {
      return Optional.empty();
    }
    return Optional.of(new MarkFilter(filter, join, negated, rest));
  }

  /** A semi or an anti join that treats a NULL mark as FALSE, under the rest of the filter. */
  public Plan asOneJoin() {
    Match match =
        Match.of(negated ? JoinKind.ANTI : JoinKind.SEMI, join.match().conditionAndTest());
    return Context.remainder(filter, join.withMatch(match), rest);
  }

  private static boolean is(Expr expr, Column mark) {
    return expr instanceof Expr.ColumnRef ref && ref.column().equals(mark);
  }

  private static boolean isNot(Expr expr, Column mark) {
    return expr instanceof Expr.Call call
        && call.function() == Function.NOT
        && is(call.argument(0), mark);
  }
}
