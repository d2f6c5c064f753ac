package planwalk.planner.rewrite.unnest;

import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Series(start, stop, step))} becomes {@code Project(start + i × step,
 * Recursive(i))}, where i counts from 0 for each value of D.
 *
 * <p>Each i gives rise to 2i + 1 and 2i + 2, which reaches every number once. So a series of a
 * million takes twenty rounds.
 */
public final class PastSeries implements Rule {
  private static final String NAME = "positions";

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.Series series) || Effects.isVolatile(series)) {
      return Optional.empty();
    }
    Ids ids = context.ids();
    Span span = series.span();
    Column position = ids.column("i", NAME, Type.BIGINT);
    List<Column> columns =
        PerValue.concat(List.of(position, ids.column("last", NAME, Type.BIGINT)), join.columns());
    int id = ids.node();
    Plan seed = seed(join.copyFor(series, context), context);
    Plan step =
        step(
            new Plan.SharedScan(ids.node(), span, id, NAME, ids.copiesOf(columns), columns),
            context);
    Plan positions =
        new Plan.Recursive(
            id, span, NAME, true, seed, step, columns, seed.columns(), step.columns());
    Plan sorted =
        new Plan.Sort(
            ids.node(), span, positions, List.of(new Ordering(Expr.of(position), false, false)));
    Expr distance = Exprs.bigint(Function.MULTIPLY, Expr.of(position), series.step());
    Expr value =
        Exprs.cast(Exprs.bigint(Function.ADD, series.start(), distance), series.column().type());
    List<Item> items = Item.andPassing(List.of(new Item(series.column(), value)), join.columns());
    return join.pushed(
        new Plan.Project(series.id(), span, sorted, items),
        DomainJoin.past("series"),
        span,
        () ->
            "**One recursion** counts out the series of every %s together, and doubles their length each round."
                .formatted(join.values()));
  }

  /** Position 0 and the last position, for each value whose series is not empty. */
  private static Plan seed(DomainJoin join, Context context) {
    Plan.Series it = (Plan.Series) join.right();
    Expr ascends = Exprs.test(Function.LESS_OR_EQUAL, it.start(), it.stop());
    Expr descends = Exprs.test(Function.GREATER_OR_EQUAL, it.start(), it.stop());
    Expr step = Exprs.cast(it.step(), Type.BIGINT);
    Expr hasRows =
        Exprs.naturalNumber(it.step()).filter(size -> size > 0).isPresent()
            ? ascends
            : Exprs.or(
                List.of(
                    Exprs.and(
                        ascends, Exprs.test(Function.GREATER_OR_EQUAL, step, Exprs.bigint(0))),
                    Exprs.and(
                        descends, Exprs.test(Function.LESS_OR_EQUAL, step, Exprs.bigint(0)))));
    Expr distance = Exprs.bigint(Function.SUBTRACT, it.stop(), it.start());
    Expr last = Exprs.bigint(Function.DIVIDE, distance, Exprs.bigint(Function.STEP, step));
    Ids ids = context.ids();
    List<Item> items =
        List.of(
            new Item(ids.column("i", "", Type.BIGINT), Exprs.bigint(0)),
            new Item(ids.column("last", "", Type.BIGINT), last));
    Plan starts = context.filter(join.domain(), List.of(hasRows));
    return new Plan.Project(ids.node(), it.span(), starts, Item.andPassing(items, join.columns()));
  }

  private static Plan step(Plan.SharedScan before, Context context) {
    Ids ids = context.ids();
    Span span = before.span();
    Column child = ids.column("child", "", Type.BIGINT);
    Plan children =
        new Plan.Values(
            ids.node(),
            span,
            List.of(child),
            List.of(List.of(Exprs.bigint(1)), List.of(Exprs.bigint(2))));
    List<Column> columns = before.columns();
    Expr twice = Exprs.bigint(Function.MULTIPLY, Exprs.bigint(2), Expr.of(columns.getFirst()));
    Item next =
        new Item(
            ids.column("i", "", Type.BIGINT), Exprs.bigint(Function.ADD, twice, Expr.of(child)));
    Expr inRange = Exprs.test(Function.LESS_OR_EQUAL, next.value(), Expr.of(columns.get(1)));
    Plan pairs =
        new Plan.Join(ids.node(), span, before, children, Match.of(JoinKind.INNER, inRange));
    return new Plan.Project(
        ids.node(),
        span,
        pairs,
        Item.andPassing(List.of(next), columns.subList(1, columns.size())));
  }
}
