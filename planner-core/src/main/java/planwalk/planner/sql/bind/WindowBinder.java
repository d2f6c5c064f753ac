package planwalk.planner.sql.bind;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWindow;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.Frame.Edge;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.sql.clause.Windows;
import planwalk.planner.sql.parse.WrittenCall;
import planwalk.planner.sql.typing.Typing;
import planwalk.planner.sql.typing.WindowTyping;

/** Binds the calls with OVER of one SELECT, and knows the windows that it names. */
final class WindowBinder {
  /**
   * A window, with what it takes over from a named one.
   *
   * @param frame the window as written, if it has a frame
   */
  private record Definition(
      List<SqlNode> partition, List<SqlNode> order, @Nullable SqlWindow frame) {}

  final Windows calls;
  private final Context context;
  private final ExpressionBinder expressions;
  private final Map<String, Definition> named = new HashMap<>();

  /** The scope is that of a call's arguments and window, in which no other such call may stand. */
  WindowBinder(Context context, Scope scope, List<SqlNode> windowClause) {
    this.calls = new Windows(context.ids, context.parsed);
    this.context = context;
    this.expressions = new ExpressionBinder(context, scope);
    for (SqlNode window : windowClause) {
      SqlIdentifier name = requireNonNull(((SqlWindow) window).getDeclName());
      if (named.put(context.parsed.name(name), define(window)) != null) {
        throw error("window \"" + context.parsed.name(name) + "\" is already defined")
            .at(context.span(name));
      }
    }
  }

  Expr bind(WrittenCall call, SqlNode over) {
    WindowFunction function = function(call);
    Definition window = define(over);
    List<Expr> partition =
        expressions.bindAll(window.partition).stream().map(Typing::typed).toList();
    List<Ordering> order = expressions.orderings(window.order);
    Frame frame = frame(window.frame, order);
    WindowItem item = item(function, call, function.readsFrame() ? frame : Frame.DEFAULT);
    return new Expr.ColumnRef(calls.add(partition, order, item), call.span());
  }

  private WindowFunction function(WrittenCall call) {
    if (call.distinct() || !call.order().isEmpty()) {
      throw SqlException.unsupported(
          (call.distinct() ? "DISTINCT" : "ORDER BY") + " inside a window function's call");
    }
    return AggregateFunction.named(call.name())
        .<WindowFunction>map(WindowFunction.Aggregate::new)
        .or(() -> WindowFunction.Builtin.named(call.name()))
        .orElseThrow(() -> new CallBinder(expressions).notAnAggregate(call, "OVER"));
  }

  private WindowItem item(WindowFunction function, WrittenCall call, Frame frame) {
    Span span = call.span();
    return switch (function) {
      case WindowFunction.Aggregate aggregate -> {
        Measure it = new AggregateBinder(expressions).measure(aggregate.function(), call);
        yield new WindowItem(
            column(call, it.column().type()), function, it.arguments(), it.filter(), frame, span);
      }
      case WindowFunction.Builtin builtin -> {
        if (call.filter() != null) {
          throw SqlException.unsupported("FILTER on a window function that is not an aggregate");
        }
        List<Expr> written = expressions.bindAll(call.arguments());
        List<Expr> arguments =
            WindowTyping.arguments(builtin, written)
                .orElseThrow(() -> CallBinder.noSuchFunction(call.name(), written));
        Column column = column(call, WindowTyping.result(builtin, arguments));
        yield new WindowItem(column, function, arguments, null, frame, span);
      }
    };
  }

  private Column column(WrittenCall call, Type type) {
    return context.ids.column(context.parsed.excerpt(context.span(call.call())), "", type);
  }

  private Definition define(SqlNode written) {
    if (!(written instanceof SqlWindow window)) {
      return find(written);
    }
    List<SqlNode> wrapped = window.getPartitionList();
    Definition own =
        new Definition(
            wrapped.isEmpty() ? List.of() : ((SqlCall) wrapped.getFirst()).getOperandList(),
            window.getOrderList(),
            window.getLowerBound() == null ? null : window);
    SqlIdentifier name = window.getRefName();
    if (name == null) {
      return own;
    }
    Definition base = find(name);
    String which = "window \"" + context.parsed.name(name) + "\"";
    if (!own.partition.isEmpty() || (!own.order.isEmpty() && !base.order.isEmpty())) {
      String clause = own.partition.isEmpty() ? "ORDER BY" : "PARTITION BY";
      throw error("cannot override " + clause + " clause of " + which).at(context.span(name));
    }
    if (base.frame != null) {
      throw error("cannot copy " + which + " because it has a frame clause")
          .withHint("To use it as it is, leave out the brackets after OVER.")
          .at(context.span(name));
    }
    return new Definition(base.partition, own.order.isEmpty() ? base.order : own.order, own.frame);
  }

  private Definition find(SqlNode name) {
    Definition found = named.get(context.parsed.name(name));
    if (found == null) {
      String message = "window \"" + context.parsed.name(name) + "\" does not exist";
      throw new SqlException(SqlState.UNDEFINED_OBJECT, message).at(context.span(name));
    }
    return found;
  }

  private Frame frame(@Nullable SqlWindow window, List<Ordering> order) {
    if (window == null) {
      return Frame.DEFAULT;
    }
    Frame.Unit unit = window.isRows() ? Frame.Unit.ROWS : Frame.Unit.RANGE;
    Frame.Bound start = bound(requireNonNull(window.getLowerBound()), unit, order);
    Frame.Bound end = bound(requireNonNull(window.getUpperBound()), unit, order);
    if (start.edge().compareTo(end.edge()) > 0
        || start.edge() == Edge.UNBOUNDED_FOLLOWING
        || end.edge() == Edge.UNBOUNDED_PRECEDING) {
      throw error("a frame cannot run from " + start.sql() + " to " + end.sql());
    }
    return new Frame(unit, start, end);
  }

  private Frame.Bound bound(SqlNode written, Frame.Unit unit, List<Ordering> order) {
    if (SqlWindow.isCurrentRow(written)) {
      return new Frame.Bound(Edge.CURRENT_ROW, null);
    }
    if (!(written instanceof SqlCall call)) {
      boolean precedes = SqlWindow.isUnboundedPreceding(written);
      return new Frame.Bound(precedes ? Edge.UNBOUNDED_PRECEDING : Edge.UNBOUNDED_FOLLOWING, null);
    }
    Expr offset = expressions.withoutVariables(call.operand(0), unit.name());
    return new Frame.Bound(
        call.getKind() == SqlKind.PRECEDING ? Edge.PRECEDING : Edge.FOLLOWING,
        Typing.at(offset.span(), () -> WindowTyping.offset(offset, unit, order)));
  }

  private static SqlException error(String message) {
    return new SqlException(SqlState.WINDOWING_ERROR, message);
  }

  static SqlException misplaced(String clause) {
    return error("window functions are not allowed in " + clause)
        .withHint("Compute it as a column of a subquery, and use that column.");
  }
}
