package planwalk.planner.sql.clause;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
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
  private final ParsedQuery parsed;
  private final List<Expr> keys;
  private Plan input;

  private OrderedAggregates(Plan.Aggregate plain, Ids ids, ParsedQuery parsed) {
    this.ids = ids;
    this.parsed = parsed;
    this.keys = plain.keys().stream().<Expr>map(key -> Expr.of(key.column())).toList();
    this.input = plain.input();
  }

  /** The aggregate, with the measures that give these columns taken in these orders. */
  public static Plan.Aggregate of(
      Plan.Aggregate plain, Map<Column, List<Ordering>> orders, Ids ids, ParsedQuery parsed) {
    OrderedAggregates ordered = new OrderedAggregates(plain, ids, parsed);
    List<Item> computed = plain.keys().stream().filter(key -> !key.passesThrough()).toList();
    if (!computed.isEmpty()) {
      List<Item> items = Item.andPassing(computed, plain.input().columns());
      ordered.input = new Plan.Project(ids.node(), plain.span(), plain.input(), items);
    }
    List<Measure> measures = new ArrayList<>();
    for (Measure measure : plain.measures()) {
      List<Ordering> order = orders.get(measure.column());
      measures.add(order == null ? measure : ordered.inOrder(measure, order));
    }
    List<Item> keys = plain.keys().stream().map(key -> Item.passing(key.column())).toList();
    return new Plan.Aggregate(plain.id(), plain.span(), ordered.input, keys, measures);
  }

  private Measure inOrder(Measure measure, List<Ordering> order) {
    Span span = measure.span();
    List<Column> before = input.columns();
    List<Expr> arguments = new ArrayList<>(measure.arguments());
    Expr filter = measure.filter();
    if (filter != null) {
      arguments.replaceAll(argument -> Typing.onlyIf(filter, argument));
    }
    Expr counts = measure.distinct() ? isFirstWith(arguments, span) : null;
    WindowFunction function = new WindowFunction.Aggregate(measure.function());
    Windows windows = new Windows(ids, parsed);
    Column whole = ids.copyOf(measure.column());
    windows.add(
        keys, order, new WindowItem(whole, function, arguments, counts, WHOLE_PARTITION, span));
    // The value is as long as its group, so it must not travel on with every row.
    Item once =
        new Item(
            ids.copyOf(whole), Typing.onlyIf(windows.isFirst(keys, order, span), Expr.of(whole)));
    Plan windowed = windows.over(input, UnaryOperator.identity());
    input = new Plan.Project(ids.node(), span, windowed, Item.andPassing(List.of(once), before));
    List<Expr> value = List.of(Expr.of(once.column()));
    return new Measure(measure.column(), AggregateFunction.MIN, value, false, null, span);
  }

  /** The test for the first row of its group that has these values. */
  private Expr isFirstWith(List<Expr> values, Span span) {
    Windows windows = new Windows(ids, parsed);
    Expr isFirst =
        windows.isFirst(Stream.concat(keys.stream(), values.stream()).toList(), List.of(), span);
    input = windows.over(input, UnaryOperator.identity());
    return isFirst;
  }
}
