package planwalk.executor.join.hash;

import java.util.stream.IntStream;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Page;

/**
 * Says with a bit for each column of an IN's test where a row has NULLs. Each pair of patterns
 * takes a hash table, so only the first two columns have bits of their own, and the rest share one.
 */
final class NullPatterns {
  static final int NONE = 0;

  /** Stands for every pattern but {@link #NONE}, and has the bit of every column. */
  static final int SOME = -1;

  private static final int OWN_BITS = 2;

  private NullPatterns() {}

  static int[] of(Page test) {
    int[] patterns = new int[test.size()];
    for (int column = 0; column < test.width(); column++) {
      boolean[] nulls = test.column(column).nulls();
      for (int row = 0; nulls != null && row < patterns.length; row++) {
        patterns[row] |= nulls[row] ? bit(column) : NONE;
      }
    }
    return patterns;
  }

  private static int bit(int column) {
    return 1 << Math.min(column, OWN_BITS);
  }

  static int[] distinct(int[] patterns) {
    boolean[] seen = new boolean[2 << OWN_BITS];
    for (int pattern : patterns) {
      seen[pattern] = true;
    }
    return IntStream.range(0, seen.length).filter(pattern -> seen[pattern]).toArray();
  }

  /**
   * The rows of one pattern, keyed by their group and by the test's columns that are not ignored.
   */
  static KeyedRows keyed(
      KeyedRows group, KeyedRows test, int[] patterns, int pattern, int ignored) {
    boolean[] leftOut = new boolean[patterns.length];
    for (int row = 0; row < leftOut.length; row++) {
      boolean fits = pattern == SOME ? patterns[row] != NONE : patterns[row] == pattern;
      leftOut[row] = !fits || group.hasNullKey(row);
    }
    int[] compared =
        IntStream.range(0, test.keys().width()).filter(it -> (ignored & bit(it)) == 0).toArray();
    Page keys = group.keys().beside(test.keys().project(compared));
    return new KeyedRows(group.rows(), keys, leftOut, compared.length == 0 && group.exact());
  }
}
