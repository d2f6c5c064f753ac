package planwalk.executor.expression.kernel;

import java.util.Arrays;
import planwalk.executor.page.Flags;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;

/** Work on ascending lists of row positions. */
public final class Selections {
  private Selections() {}

  /** The rows of a page that are not in the list. */
  public static int[] complement(int[] rows, int size) {
    long[] others = Flags.forRows(size);
    Arrays.fill(others, -1);
    for (int row : rows) {
      others[row >>> 6] &= ~(1L << row);
    }
    return Flags.positions(others, size);
  }

  /** The rows that are NULL, or those that are not. */
  public static int[] nulls(Vector vector, boolean wanted) {
    boolean[] nulls = vector.nulls();
    return nulls == null
        ? Positions.range(0, wanted ? 0 : vector.size())
        : Positions.where(nulls, wanted);
  }

  /** The rows whose value lies in a range, with both ends included. */
  public static int[] between(LongVector vector, long low, long high) {
    return low > high
        ? new int[0]
        : Nulls.leaveOut(
            LongComparisons.between(vector.values(), low, high, false), vector.nulls());
  }
}
