package planwalk.executor.page;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/**
 * One column of a page. Its arrays are exactly as long as the page, are shared freely, and must
 * never be written to. What an array holds under a NULL means nothing.
 */
public sealed interface Vector extends ColumnSource
    permits LongVector, DoubleVector, TextVector, ObjectVector {
  Type type();

  int size();

  /** Which rows are NULL. No array means that none is. */
  boolean @Nullable [] nulls();

  /** The boxed value of a row. */
  @Nullable Object get(int row);

  /** About how much memory the values take. */
  long bytes();

  default boolean isNull(int row) {
    boolean[] nulls = nulls();
    return nulls != null && nulls[row];
  }

  @Override
  default Vector load() {
    return this;
  }

  /** One value, repeated. */
  static Vector constant(Type type, @Nullable Object value, int size) {
    return new VectorBuilder(type, 1).append(value).build().gather(new int[size]);
  }

  /** A vector of boxed values. */
  static Vector of(Type type, @Nullable Object... values) {
    VectorBuilder builder = new VectorBuilder(type, values.length);
    Arrays.stream(values).forEach(builder::append);
    return builder.build();
  }
}
