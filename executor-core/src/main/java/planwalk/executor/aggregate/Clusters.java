package planwalk.executor.aggregate;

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

  /** Lists the rows of another page. */
  void fill(int[] groupOfRow, int groupCount) {
    groups = groupOfRow;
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

  /** A group's rows, and after them some that mean nothing. Null if it is the only group. */
  int @Nullable [] rows(int group) {
    return sizes.length == 1 ? null : rows[group];
  }
}
