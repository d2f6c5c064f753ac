package planwalk.executor.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;

/** An expression over the columns of one page, with every conversion spelt out as a cast. */
public sealed interface Scalar {
  Type type();

  /** Whether the same row may give another value next time, as with {@code random()}. */
  default boolean hasVolatileCall() {
    return this instanceof Call call
        && (call.function().isVolatile()
            || call.arguments().stream().anyMatch(Scalar::hasVolatileCall));
  }

  /** A column of the page. */
  record Input(int index, Type type) implements Scalar {}

  /** A value of the current outer row, which a dependent join has put in the {@link Bindings}. */
  record Parameter(int slot, Type type) implements Scalar {}

  /** A boxed value, or NULL. */
  record Constant(@Nullable Object value, Type type) implements Scalar {}

  /** An operator or function, applied. Any error that it raises points at its span. */
  record Call(Function function, List<Scalar> arguments, Type type, Span span) implements Scalar {
    public Call {
      arguments = List.copyOf(arguments);
    }
  }
}
