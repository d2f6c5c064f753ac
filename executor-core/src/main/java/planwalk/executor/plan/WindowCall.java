package planwalk.executor.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.type.Type;

/**
 * A call with OVER.
 *
 * @param filter for an aggregate, the rows of the frame that count
 */
public record WindowCall(
    WindowFunction function,
    List<Scalar> arguments,
    @Nullable Scalar filter,
    Frame frame,
    Type type,
    Span span) {
  /** The same call without its OVER. */
  public AggregateCall asAggregate(AggregateFunction aggregate) {
    return new AggregateCall(aggregate, arguments, false, filter, type, span);
  }
}
