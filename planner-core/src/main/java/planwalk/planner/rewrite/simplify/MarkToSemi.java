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
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Filter(mark, MarkJoin(l, r))} becomes {@code SemiJoin(l, r)}, and with {@code NOT mark} an
 * anti join.
 *
 * <p>A filter treats FALSE and NULL alike, so only a match matters. But NOT tells them apart, so
 * NOT IN, whose mark can be NULL, stays a mark join.
 */
public final class MarkToSemi implements Rule {
  private static final Rewrite.Title SEMI =
      new Rewrite.Title("Turn the mark join into a semi join", "Mark to semi join");
  private static final Rewrite.Title ANTI =
      new Rewrite.Title("Turn the mark join into an anti join", "Mark to anti join");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Filter filter
        && filter.input() instanceof Plan.Join join
        && join.kind() == JoinKind.MARK)) {
      return Optional.empty();
    }
    Column mark = join.match().markColumn();
    Expr test = join.match().test();
    List<Expr> rest = new ArrayList<>(Exprs.conjuncts(filter.predicate()));
    boolean semi = rest.removeIf(conjunct -> is(conjunct, mark));
    boolean anti = !semi && test == null && rest.removeIf(conjunct -> isNot(conjunct, mark));
    if (!(semi || anti)
        || Exprs.reads(Exprs.and(rest), List.of(mark))
        || isReadAbove(mark, context)) {
      return Optional.empty();
    }
    Expr condition = test == null ? join.condition() : Exprs.and(join.condition(), test);
    Plan filtering = join.withMatch(Match.of(semi ? JoinKind.SEMI : JoinKind.ANTI, condition));
    return Rewrite.of(
        Context.remainder(filter, filtering, rest),
        semi ? SEMI : ANTI,
        join.span(),
        () ->
            semi
                ? "The filter keeps only a TRUE mark, so FALSE and NULL need not be told apart. A **semi join** keeps each row of %s that has a match."
                    .formatted(PlanText.name(join.left()))
                : "The mark of EXISTS is never NULL, so NOT means no match. An **anti join** keeps each row of %s that has none."
                    .formatted(PlanText.name(join.left())));
  }

  private static boolean is(Expr expr, Column mark) {
    return expr instanceof Expr.ColumnRef ref && ref.column().equals(mark);
  }

  private static boolean isNot(Expr expr, Column mark) {
    return expr instanceof Expr.Call call
        && call.function() == Function.NOT
        && is(call.argument(0), mark);
  }

  private static boolean isReadAbove(Column mark, Context context) {
    return context.result().contains(mark)
        || Plans.nodes(context.root()).filter(it -> Plans.columnsRead(it).contains(mark)).count()
            > 1;
  }
}
