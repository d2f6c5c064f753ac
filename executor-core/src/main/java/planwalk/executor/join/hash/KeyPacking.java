package planwalk.executor.join.hash;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/**
 * Writes a key of several whole numbers as one, in which each column is a digit. If the held rows
 * have a from 1 to 200 and b from 1 to 10, then (a, b) is (a − 1) × 10 + (b − 1). Unlike a hash,
 * that number is the key, so a match needs no second look at the columns.
 */
record KeyPacking(List<KeyRange> digits) {
  /** The code of a key that no held row has, as one of its columns is out of range or NULL. */
  private static final long NO_KEY = -1;

  /** The packing for these held rows, or null if their keys do not fit in a long. */
  static @Nullable KeyPacking of(KeyedRows held, Jobs jobs) {
    Page keys = held.keys();
    if (keys.width() < 2 || !isWholeNumbers(keys)) {
      return null;
    }
    List<KeyRange> digits = new ArrayList<>();
    long room = Long.MAX_VALUE / 2;
    for (int i = 0; i < keys.width() && room > 0; i++) {
      if (hasNullThatMatches(keys.column(i), held)) {
        return null;
      }
      digits.add(KeyRange.of(Hashing.codes(keys.column(i)), held.nullKeys(), jobs));
      room /= digits.getLast().width();
    }
    return room > 0 ? new KeyPacking(List.copyOf(digits)) : null;
  }

  /** Whether equal codes mean equal keys. A page may hold its decimals as objects instead. */
  static boolean isWholeNumbers(Page keys) {
    for (int i = 0; i < keys.width(); i++) {
      if (!(keys.column(i) instanceof LongVector)) {
        return false;
      }
    }
    return true;
  }

  /** Only a null-safe key has one, and there is no digit for it. */
  private static boolean hasNullThatMatches(Vector column, KeyedRows held) {
    for (int row = 0; column.nulls() != null && row < held.size(); row++) {
      if (column.isNull(row) && !held.hasNullKey(row)) {
        return true;
      }
    }
    return false;
  }

  long[] codes(Page keys, Jobs jobs) {
    long[] codes = new long[keys.size()];
    for (int i = 0; i < digits.size(); i++) {
      KeyRange digit = digits.get(i);
      long[] values = Hashing.codes(keys.column(i));
      jobs.forStretches(
          codes.length, (from, count) -> append(codes, values, digit, from, from + count));
      boolean[] nulls = keys.column(i).nulls();
      for (int row = 0; nulls != null && row < nulls.length; row++) {
        codes[row] = nulls[row] ? NO_KEY : codes[row];
      }
    }
    return codes;
  }

  private static void append(long[] codes, long[] values, KeyRange range, int from, int to) {
    long least = range.least();
    long base = range.width();
    for (int row = from; row < to; row++) {
      long digit = values[row] - least;
      long noKey = (codes[row] | digit | (base - 1 - digit)) >> 63; // all ones if any is negative
      codes[row] = (codes[row] * base + digit) | noKey;
    }
  }
}
