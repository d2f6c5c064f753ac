package planwalk.planner.logical;

import java.util.List;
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

  /** The call with only its arguments' types, which is all that its running states depend on. */
  public AggregateCall shape() {
    List<Scalar> typed =
        arguments.stream().<Scalar>map(it -> new Scalar.Constant(null, it.type())).toList();
    return new AggregateCall(function, typed, distinct, null, column.type(), span);
  }
}
