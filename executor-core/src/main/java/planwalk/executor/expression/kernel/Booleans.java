package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** Goes between a condition's two forms: a vector of truths, and a list of rows. */
public final class Booleans {
  private Booleans() {}

  /** The rows that have this value, and so are not NULL. */
  public static int[] where(Vector truths, boolean wanted) {
    int[] rows = LongComparisons.equal(((LongVector) truths).values(), 0, wanted);
    return Nulls.leaveOut(rows, truths.nulls());
  }

  static Vector trueAt(int[] rows, int size, boolean @Nullable [] nulls) {
    long[] values = new long[size];
    for (int row : rows) {
      values[row] = 1;
    }
    return new LongVector(Type.BOOLEAN, values, nulls);
  }

  static Vector not(Vector truths) {
    long[] values = ((LongVector) truths).values();
    long[] opposites = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      opposites[i] = values[i] ^ 1;
    }
    return new LongVector(Type.BOOLEAN, opposites, truths.nulls());
  }
}
