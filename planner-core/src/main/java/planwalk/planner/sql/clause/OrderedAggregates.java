package planwalk.planner.sql.clause;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.WindowFunction;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.sql.parse.ParsedQuery;
import planwalk.planner.sql.typing.Typing;

/**
 * An aggregate with an ORDER BY, such as {@code string_agg(name, ', ' ORDER BY name)}. A window
 * works it out over each whole group, and the group then takes that value from its first row.
 */
public final class OrderedAggregates {
  private static final Frame WHOLE_PARTITION =
      new Frame(
          Frame.Unit.ROWS,
          new Frame.Bound(Frame.Edge.UNBOUNDED_PRECEDING, null),
          new Frame.Bound(Frame.Edge.UNBOUNDED_FOLLOWING, null));

  private final Ids ids;
  private final List<Expr> keys;
  private final Windows firsts;
  private final Windows values;

  private OrderedAggregates(List<Expr> keys, Ids ids, ParsedQuery parsed) {
    this.ids = ids;
    this.keys = keys;
    this.firsts = new Windows(ids, parsed);
    this.values = new Windows(ids, parsed);
  }

  /** The aggregate, with the measures that give these columns taken in these orders. */
  public static Plan.Aggregate of(
      Plan.Aggregate plain, Map<Column, List<Ordering>> orders, Ids ids, ParsedQuery parsed) {
    List<Column> keys = plain.keys().stream().map(Item::column).toList();
    OrderedAggregates ordered =
        new OrderedAggregates(keys.stream().<Expr>map(Expr::of).toList(), ids, parsed);
    List<Measure> measures =
        plain.measures().stream()
            .map(it -> ordered.inOrder(it, orders.getOrDefault(it.column(), List.of())))
            .toList();
    Plan input = plain.input();
    List<Item> computed = plain.keys().stream().filter(key -> !key.passesThrough()).toList();
    if (!computed.isEmpty()) {
      input =
          new Plan.Project(
              ids.node(), plain.span(), input, Item.andPassing(computed, input.columns()));
    }
    input = ordered.firsts.over(input, UnaryOperator.identity());
    input = ordered.values.over(input, UnaryOperator.identity());
    return new Plan.Aggregate(
        plain.id(), plain.span(), input, Item.andPassing(List.of(), keys), measures);
  }

  private Measure inOrder(Measure measure, List<Ordering> order) {
    if (order.isEmpty()) {
      return measure;
    }
    List<Expr> arguments = new ArrayList<>(measure.arguments());
    Expr filter = measure.filter();
    if (filter != null) {
      arguments.replaceAll(argument -> Typing.onlyIf(filter, argument));
    }
    Expr isFirst =
        measure.distinct()
            ? firsts.isFirst(
                Stream.concat(keys.stream(), arguments.stream()).toList(),
                List.of(),
                measure.span())
            : null;
    WindowFunction function = new WindowFunction.Aggregate(measure.function());
    Column column = ids.copyOf(measure.column());
    WindowItem item =
        new WindowItem(column, function, arguments, isFirst, WHOLE_PARTITION, measure.span());
    List<Expr> value = List.of(Expr.of(values.add(keys, order, item)));
    Expr once = values.isFirst(keys, order, measure.span());
    return new Measure(measure.column(), AggregateFunction.MIN, value, false, once, measure.span());
  }
}
