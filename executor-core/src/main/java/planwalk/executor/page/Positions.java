package planwalk.executor.page;

import java.util.Arrays;
import java.util.List;

/** Lists of row positions, also known as selection vectors. */
public final class Positions {
  /** Most pages have this many rows, so they can share one list. */
  private static final int[] FULL_PAGE = range(0, Jobs.STRETCH_ROWS);

  private Positions() {}

  /** Every position of a page, in a list that must not be written to. */
  public static int[] all(int count) {
    return count == FULL_PAGE.length ? FULL_PAGE : range(0, count);
  }

  /** Whether these are all of a page's positions, in order. */
  public static boolean isAll(int[] rows, int count) {
    if (rows.length != count) {
      return false;
    }
    int shared = Math.min(count, FULL_PAGE.length);
    boolean same = Arrays.equals(rows, 0, shared, FULL_PAGE, 0, shared);
    for (int i = shared; same && i < count; i++) {
      same = rows[i] == i;
    }
    return same;
  }

  public static int[] of(List<Integer> positions) {
    return positions.stream().mapToInt(Integer::intValue).toArray();
  }

  public static int[] range(int from, int count) {
    int[] rows = new int[count];
    for (int i = 0; i < count; i++) {
      rows[i] = from + i;
    }
    return rows;
  }

  /** The entries of {@code values} at these positions. */
  public static int[] gather(int[] values, int[] rows) {
    int[] picked = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = values[rows[i]];
    }
    return picked;
  }

  public static long[] gather(long[] values, int[] rows) {
    long[] picked = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      picked[i] = values[rows[i]];
    }
    return picked;
  }

  /** The positions whose flag is {@code wanted}. */
  public static int[] where(boolean[] flags, boolean wanted) {
    int[] rows = new int[flags.length];
    int count = 0;
    for (int i = 0; i < flags.length; i++) {
      rows[count] = i;
      count += flags[i] == wanted ? 1 : 0;
    }
    return trim(rows, count);
  }

  /** The first {@code count} positions, without a copy if that is all of them. */
  public static int[] trim(int[] rows, int count) {
    return count == rows.length ? rows : Arrays.copyOf(rows, count);
  }

  /** For each of {@code count} targets, the positions that name it. A negative one names none. */
  public static int[][] byTarget(int[] targets, int count) {
    int[] sizes = new int[count];
    for (int target : targets) {
      if (target >= 0) {
        sizes[target]++;
      }
    }
    int[][] members = new int[count][];
    Arrays.setAll(members, target -> new int[sizes[target]]);
    for (int row = targets.length - 1; row >= 0; row--) {
      if (targets[row] >= 0) {
        members[targets[row]][--sizes[targets[row]]] = row;
      }
    }
    return members;
  }
}
