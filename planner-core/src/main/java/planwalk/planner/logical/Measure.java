package planwalk.planner.logical;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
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
}
