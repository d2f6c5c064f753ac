package planwalk.executor.aggregate;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.page.Page;

/**
 * Numbers the distinct rows of some key columns from 0, as they are first seen.
 *
 * <p>Each column's values are numbered apart. Two numbers fit in one long, so the pairs are then
 * numbered in turn, until one number stands for the whole row. One small hash table serves any key.
 */
final class GroupNumbering {
  /** The group of each row of a page, and the rows that were the first of their group. */
  record Assignment(int[] groups, int[] firstRows) {}

  private final List<ColumnNumbering> columns;
  private final List<Numbering> pairs;
  private int size;

  GroupNumbering(int keyColumns) {
    columns = Stream.generate(ColumnNumbering::new).limit(keyColumns).toList();
    pairs = Stream.generate(Numbering::new).limit(Math.max(0, keyColumns - 1)).toList();
  }

  int size() {
    return size;
  }

  long bytes() {
    return columns.stream().mapToLong(ColumnNumbering::bytes).sum()
        + pairs.stream().mapToLong(Numbering::bytes).sum();
  }

  Assignment assign(Page keys) {
    int[] groups =
        columns.isEmpty() ? new int[keys.size()] : columns.getFirst().numbers(keys.column(0));
    for (int i = 1; i < columns.size(); i++) {
      groups = pairs.get(i - 1).numbers(pack(groups, columns.get(i).numbers(keys.column(i))));
    }
    return new Assignment(groups, firstRows(groups));
  }

  private int[] firstRows(int[] groups) {
    int greatest = -1;
    for (int group : groups) {
      greatest = Math.max(greatest, group);
    }
    if (greatest < size) {
      return new int[0];
    }
    int[] rows = new int[greatest + 1 - size];
    for (int row = 0, found = 0; found < rows.length; row++) {
      if (groups[row] == size) {
        rows[found++] = row;
        size++;
      }
    }
    return rows;
  }

  private static long[] pack(int[] high, int[] low) {
    long[] packed = new long[high.length];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = (long) high[i] << Integer.SIZE | low[i];
    }
    return packed;
  }
}
