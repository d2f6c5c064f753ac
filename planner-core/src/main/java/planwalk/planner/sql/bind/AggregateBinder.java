package planwalk.planner.sql.bind;

import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Ordering;
import planwalk.planner.sql.Limits;
import planwalk.planner.sql.clause.References;
import planwalk.planner.sql.clause.Sameness;
import planwalk.planner.sql.parse.WrittenCall;
import planwalk.planner.sql.typing.Typing;

/** Binds aggregates and GROUPING, each of which adds a column to some query's groups. */
final class AggregateBinder {
  private final ExpressionBinder expressions;
  private final Context context;

  AggregateBinder(ExpressionBinder expressions) {
    this.expressions = expressions;
    this.context = expressions.context;
  }

  Expr bind(AggregateFunction function, WrittenCall call) {
    Measure measure = measure(function, call);
    List<Ordering> order = expressions.orderings(call.order());
    List<Expr> keys = order.stream().map(Ordering::value).toList();
    if (call.distinct()) {
      keys.forEach(key -> checkIsArgument(key, measure));
    }
    Grouping owner = owner(Stream.concat(measure.inputs().stream(), keys.stream()).toList());
    boolean orderMatters = function == AggregateFunction.STRING_AGG && !order.isEmpty();
    return new Expr.ColumnRef(
        orderMatters ? owner.add(measure, order) : owner.add(measure), call.span());
  }

  Expr grouping(WrittenCall call) {
    if (call.arguments().isEmpty()) {
      throw context.parsed.syntaxErrorAt(call.call());
    }
    Limits.GROUPING_ARGUMENTS.check(call.arguments().size(), call.span());
    List<Expr> keys = expressions.bindAll(call.arguments());
    return new Expr.ColumnRef(owner(keys).addBits(keys, call.span()), call.span());
  }

  Measure measure(AggregateFunction function, WrittenCall call) {
    boolean countsRows = function == AggregateFunction.COUNT && call.isOfRows();
    List<Expr> arguments =
        countsRows
            ? List.of()
            : expressions.bindAll(call.arguments()).stream().map(Typing::typed).toList();
    Type type =
        function
            .resultType(Typing.types(arguments))
            .filter(_ -> countsRows || !arguments.isEmpty())
            .orElseThrow(() -> noSuchAggregate(function, arguments));
    SqlNode where = call.filter();
    Expr filter = where == null ? null : expressions.condition(where, "FILTER");
    Column column = context.ids.column(context.parsed.excerpt(call.span()), "", type);
    return new Measure(column, function, arguments, call.distinct(), filter, call.span());
  }

  private void checkIsArgument(Expr key, Measure measure) {
    if (measure.arguments().stream().noneMatch(it -> Sameness.same(it, key, context.parsed))) {
      String message =
          "in an aggregate with DISTINCT, ORDER BY expressions must appear in argument list";
      throw new SqlException(SqlState.INVALID_COLUMN_REFERENCE, message).at(key.span());
    }
  }

  /** An aggregate belongs to the innermost query whose columns it reads, or else to its own. */
  private Grouping owner(List<Expr> parts) {
    WindowBinder windows = expressions.scope.windows();
    if (windows != null
        && parts.stream().anyMatch(part -> windows.calls.callIn(part).isPresent())) {
      throw Grouping.error("aggregate function calls cannot contain window function calls");
    }
    List<Expr.ColumnRef> read =
        parts.stream().flatMap(part -> References.in(part).stream()).toList();
    Scope owner =
        expressions
            .scope
            .outwards()
            .filter(
                scope ->
                    read.stream()
                        .anyMatch(ref -> scope.names().has(ref.column()) || isMeasure(scope, ref)))
            .findFirst()
            .orElse(expressions.scope);
    Grouping grouping = owner.grouping();
    if (grouping == null) {
      SqlException error =
          Grouping.error("aggregate functions are not allowed in " + owner.clause());
      throw owner.clause().equals("WHERE") ? error.withHint("HAVING filters groups.") : error;
    }
    for (Expr.ColumnRef ref : read) {
      if (grouping.isMeasure(ref.column())) {
        throw Grouping.error("aggregate function calls cannot be nested").at(ref.span());
      }
    }
    return grouping;
  }

  private static boolean isMeasure(Scope scope, Expr.ColumnRef ref) {
    return scope.grouping() != null && scope.grouping().isMeasure(ref.column());
  }

  private static SqlException noSuchAggregate(AggregateFunction function, List<Expr> arguments) {
    boolean addsUp = function == AggregateFunction.SUM || function == AggregateFunction.AVG;
    return addsUp && Typing.types(arguments).equals(List.of(Type.INTERVAL))
        ? SqlException.unsupported(function.sqlName() + " of intervals")
        : CallBinder.noSuchFunction(function.sqlName(), arguments);
  }
}
