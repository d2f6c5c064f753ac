package planwalk.executor.expression.kernel;

import planwalk.executor.page.Positions;

/**
 * Selects rows by comparing longs. A processor cannot guess which rows will pass, so no loop here
 * branches: each writes every row down, and moves on by the 0 or 1 that it reads from a sign bit.
 * With {@code negate}, it selects the other rows.
 */
final class LongComparisons {
  private LongComparisons() {}

  static int[] equal(long[] values, long constant, boolean negate) {
    return between(values, constant, constant, negate);
  }

  /** Both ends are included. Counted from the low end without a sign, the two tests are one. */
  static int[] between(long[] values, long low, long high, boolean negate) {
    long origin = low + Long.MIN_VALUE;
    long limit = high - origin;
    int flip = negate ? 0 : 1;
    int[] rows = new int[values.length];
    int count = 0;
    for (int row = 0; row < values.length; row++) {
      rows[count] = row;
      count += isLess(limit, values[row] - origin) ^ flip;
    }
    return Positions.trim(rows, count);
  }

  static int[] equal(long[] a, long[] b, boolean negate) {
    int flip = negate ? 0 : 1;
    int[] rows = new int[a.length];
    int count = 0;
    for (int row = 0; row < a.length; row++) {
      long difference = a[row] ^ b[row];
      rows[count] = row;
      count += (int) ((difference | -difference) >>> 63) ^ flip;
    }
    return Positions.trim(rows, count);
  }

  static int[] less(long[] a, long[] b, boolean negate) {
    int flip = negate ? 1 : 0;
    int[] rows = new int[a.length];
    int count = 0;
    for (int row = 0; row < a.length; row++) {
      rows[count] = row;
      count += isLess(a[row], b[row]) ^ flip;
    }
    return Positions.trim(rows, count);
  }

  /** The sign of the difference, put right if it overflowed. */
  private static int isLess(long a, long b) {
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
  }
}
