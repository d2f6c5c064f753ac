package planwalk.executor.aggregate;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a page, listed by group. With few groups, adding a row to its group's state must wait
 * for the row before. Going through one group at a time keeps the state in a register instead.
 */
public final class Clusters {
  static final int MOST_GROUPS = 16;

  private int[] groups = {};
  private int[] sizes = {};
  private int[][] rows = {};

  /** By column, as a sum and an average often add up the same one. */
  private final IdentityHashMap<long[], long[]> sums = new IdentityHashMap<>();

  /** Lists the rows of another page. */
  void fill(int[] groupOfRow, int groupCount) {
    groups = groupOfRow;
    sums.clear();
    sizes = new int[groupCount];
    if (groupCount == 1) {
      sizes[0] = groups.length;
      return;
    }
    if (rows.length < groupCount || rows[0].length < groups.length) {
      rows = new int[groupCount][groups.length];
    }
    for (int row = 0; row < groupOfRow.length; row++) {
      int group = groupOfRow[row];
      rows[group][sizes[group]++] = row;
    }
  }

  int[] groupOfRow() {
    return groups;
  }

  int groupCount() {
    return sizes.length;
  }

  int size(int group) {
    return sizes[group];
  }

  /** Each group's sum of some values, or null if one might overflow. */
  long @Nullable [] sums(long[] values) {
    return sums.computeIfAbsent(values, this::addUp);
  }

  private long @Nullable [] addUp(long[] values) {
    long[] totals = new long[sizes.length];
    long magnitude = 0;
    for (int group = 0; group < totals.length; group++) {
      magnitude |= totals.length == 1 ? addAll(values, totals) : add(values, group, totals);
    }
    return magnitude < Long.MAX_VALUE / (values.length + 1) ? totals : null;
  }

  /** This and the next return a number that is at least as large as any value's size. */
  private static long addAll(long[] values, long[] totals) {
    long sum = 0;
    long magnitude = 0;
    for (long value : values) {
      sum += value;
      magnitude |= value ^ (value >> (Long.SIZE - 1));
    }
    totals[0] = sum;
    return magnitude;
  }

  private long add(long[] values, int group, long[] totals) {
    int[] own = rows[group];
    long sum = 0;
    long magnitude = 0;
    for (int i = 0, count = sizes[group]; i < count; i++) {
      long value = values[own[i]];
      sum += value;
      magnitude |= value ^ (value >> (Long.SIZE - 1));
    }
    totals[group] = sum;
    return magnitude;
  }
}
