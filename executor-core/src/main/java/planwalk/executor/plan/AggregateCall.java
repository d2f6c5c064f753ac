package planwalk.executor.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.expression.Scalar;
import planwalk.executor.type.Type;

/** One aggregate to compute. {@code count(*)} is a count with no arguments. */
public record AggregateCall(
    AggregateFunction function,
    List<Scalar> arguments,
    boolean distinct,
    @Nullable Scalar filter,
    Type type,
    Span span) {}
