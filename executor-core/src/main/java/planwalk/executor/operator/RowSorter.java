package planwalk.executor.operator;

import java.util.Arrays;
import java.util.List;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;

/**
 * A stable merge sort of row positions. The JDK can sort by a comparator only if they are boxed.
 */
final class RowSorter {
  private static final int ROWS_BETWEEN_CHECKS = 4096;

  private final int size;
  private final Vector[] columns;
  private final SortKey[] keys;
  private final Execution execution;

  RowSorter(Page keyColumns, List<SortKey> keys, Execution execution) {
    this.size = keyColumns.size();
    this.columns = new Vector[keys.size()];
    Arrays.setAll(columns, keyColumns::column);
    this.keys = keys.toArray(SortKey[]::new);
    this.execution = execution;
  }

  int[] sortedPositions() {
    int[] sorted = Positions.range(0, size);
    sort(sorted.clone(), sorted, 0, size);
    return sorted;
  }

  /** Sorts a range into {@code target}. Both arrays hold its rows, and swap roles at each level. */
  private void sort(int[] source, int[] target, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sort(target, source, from, middle);
    sort(target, source, middle, to);
    if (to - from > ROWS_BETWEEN_CHECKS) {
      execution.checkRunning();
    }
    int a = from;
    int b = middle;
    for (int out = from; out < to; out++) {
      boolean takeFirst = b == to || (a < middle && compare(source[a], source[b]) <= 0);
      target[out] = takeFirst ? source[a++] : source[b++];
    }
  }

  private int compare(int a, int b) {
    for (int i = 0; i < columns.length; i++) {
      Vector column = columns[i];
      int order;
      if (column.isNull(a) || column.isNull(b)) {
        order = Boolean.compare(column.isNull(a), column.isNull(b));
        order = keys[i].nullsFirst() ? -order : order;
      } else {
        order = Vectors.compare(column, a, column, b);
        order = keys[i].descending() ? -order : order;
      }
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }
}
