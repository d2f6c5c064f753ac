package planwalk.executor.expression.kernel;

import planwalk.executor.page.Flags;

/**
 * Selects rows by comparing longs. No loop here branches: each sets a row's flag from a sign bit.
 * With {@code negate}, it selects the other rows.
 */
final class LongComparisons {
  private LongComparisons() {}

  static int[] equal(long[] values, long constant, boolean negate) {
    long[] flags = Flags.forRows(values.length);
    for (int word = 0; word < flags.length; word++) {
      long unequal = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, values.length); row < end; row++) {
        unequal |= isNotZero(values[row] ^ constant) << row;
      }
      flags[word] = negate ? unequal : ~unequal;
    }
    return Flags.positions(flags, values.length);
  }

  /** Both ends are included. Counted from the low end without a sign, the two tests are one. */
  static int[] between(long[] values, long low, long high, boolean negate) {
    long origin = low + Long.MIN_VALUE;
    long limit = high - origin;
    long[] flags = Flags.forRows(values.length);
    for (int word = 0; word < flags.length; word++) {
      long outside = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, values.length); row < end; row++) {
        outside |= Flags.isLess(limit, values[row] - origin) << row;
      }
      flags[word] = negate ? outside : ~outside;
    }
    return Flags.positions(flags, values.length);
  }

  static int[] equal(long[] a, long[] b, boolean negate) {
    long[] flags = Flags.forRows(a.length);
    for (int word = 0; word < flags.length; word++) {
      long unequal = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, a.length); row < end; row++) {
        unequal |= isNotZero(a[row] ^ b[row]) << row;
      }
      flags[word] = negate ? unequal : ~unequal;
    }
    return Flags.positions(flags, a.length);
  }

  static int[] less(long[] a, long[] b, boolean negate) {
    long[] flags = Flags.forRows(a.length);
    for (int word = 0; word < flags.length; word++) {
      long less = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, a.length); row < end; row++) {
        less |= Flags.isLess(a[row], b[row]) << row;
      }
      flags[word] = negate ? ~less : less;
    }
    return Flags.positions(flags, a.length);
  }

  private static long isNotZero(long value) {
    return (value | -value) >>> 63;
  }
}
