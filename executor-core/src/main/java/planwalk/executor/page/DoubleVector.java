package planwalk.executor.page;

import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/** Floating-point numbers. A REAL is a double that has been rounded to a float. */
public record DoubleVector(Type type, double[] values, boolean @Nullable [] nulls)
    implements Vector {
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
    return (long) size() * Double.BYTES + Nulls.bytes(nulls);
  }

  @Override
  public DoubleVector gather(int[] rows) {
    double[] picked = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = values[rows[i]];
    }
    return new DoubleVector(type, picked, Nulls.gather(nulls, rows));
  }
}
