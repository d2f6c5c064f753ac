package planwalk.executor.page;

import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/**
 * Boxed values: intervals, decimals that keep their own scale, and any page of fixed-scale decimals
 * in which a value may have outgrown a long. So one decimal column can arrive in both layouts.
 */
public record ObjectVector(Type type, @Nullable Object[] values, boolean @Nullable [] nulls)
    implements Vector {
  private static final int BYTES_PER_OBJECT = 48;

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public @Nullable Object get(int row) {
    return isNull(row) ? null : values[row];
  }

  @Override
  public long bytes() {
    return (long) size() * BYTES_PER_OBJECT;
  }

  @Override
  public ObjectVector gather(int[] rows) {
    @Nullable Object[] picked = new Object[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = values[rows[i]];
    }
    return new ObjectVector(type, picked, Nulls.gather(nulls, rows));
  }
}
