package planwalk.planner.logical;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;

/** An aggregate call and the column that it gives. {@code count(*)} has no arguments. */
public record Measure(
    Column column,
    AggregateFunction function,
    List<Expr> arguments,
    boolean distinct,
    @Nullable Expr filter,
    Span span) {
  public Measure withColumn(Column changed) {
    return new Measure(changed, function, arguments, distinct, filter, span);
  }

  /** What it evaluates for each row: its arguments, and its filter. */
  public List<Expr> inputs() {
    return Stream.concat(arguments.stream(), Stream.ofNullable(filter)).toList();
  }

  /**
   * Whether plain aggregates of parts of a group, aggregated again, give just the same value. A
   * float sum would round differently, and a variance or a string_agg needs more than their
   * results.
   */
  public boolean addsUp() {
    return switch (function) {
      case COUNT, MIN, MAX, BOOL_AND, BOOL_OR -> true;
      case SUM, AVG -> !arguments.getFirst().type().isFloat();
      case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, STRING_AGG -> false;
    };
  }

  /** The call with only its arguments' types, which is all that its running states depend on. */
  public AggregateCall shape() {
    List<Scalar> typed =
        arguments.stream().<Scalar>map(it -> new Scalar.Constant(null, it.type())).toList();
    return new AggregateCall(function, typed, distinct, null, column.type(), span);
  }
}
