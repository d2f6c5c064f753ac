package planwalk.executor.page;

import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * Integers, booleans as 0 and 1, decimals without their point, dates as days since 1970, and
 * timestamps as microseconds since then.
 */
public record LongVector(Type type, long[] values, boolean @Nullable [] nulls) implements Vector {
  @Override
  public int size() {
    return values.length;
  }

  @Override
  public @Nullable Object get(int row) {
    return isNull(row) ? null : Values.fromLong(values[row], type);
  }

  @Override
  public long bytes() {
    return (long) size() * Long.BYTES + Nulls.bytes(nulls);
  }

  @Override
  public LongVector gather(int[] rows) {
    return new LongVector(type, Positions.gather(values, rows), Nulls.gather(nulls, rows));
  }
}
