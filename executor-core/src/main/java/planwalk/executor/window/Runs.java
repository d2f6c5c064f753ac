package planwalk.executor.window;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/**
 * Finds the runs of sorted rows that agree on some keys, as partitions and peers do. For each row
 * of the current page it knows where that row's run starts and ends.
 */
final class Runs {
  private final Projection keyColumns;
  private final SortedRows rows;
  private int pageNumber;
  private @Nullable Page keys;
  private long[] starts = {};
  private long @Nullable [] ends;

  /** The end of the latest run that was followed past its page. */
  private long endAhead;

  Runs(List<Scalar> keys, SortedRows rows, Execution execution) {
    this.keyColumns = new Projection(keys, execution);
    this.rows = rows;
    this.endAhead = keys.isEmpty() ? rows.firstRowOf(rows.pageCount()) : 0;
  }

  /** Moves on to the next page. */
  void moveTo(int number, Page page) {
    Page next = keyColumns.apply(page);
    long first = rows.firstRowOf(number);
    boolean continues = keys != null && agree(keys, keys.size() - 1, next, 0);
    long start = continues ? starts[starts.length - 1] : first;
    starts = new long[page.size()];
    boolean[] changes = changes(next);
    for (int row = 0; row < starts.length; row++) {
      start = changes[row] ? first + row : start;
      starts[row] = start;
    }
    pageNumber = number;
    keys = next;
    ends = null;
  }

  /** Which rows differ from the row before. The last key changes most often, so it goes first. */
  private static boolean[] changes(Page keys) {
    boolean[] changes = new boolean[keys.size()];
    int same = changes.length - 1;
    for (int i = keys.width() - 1; i >= 0 && same > 0; i--) {
      Vector column = keys.column(i);
      if (column instanceof LongVector longs && longs.nulls() == null) {
        long[] values = longs.values();
        for (int row = 1; row < changes.length; row++) {
          changes[row] |= values[row] != values[row - 1];
        }
      } else {
        for (int row = 1; row < changes.length; row++) {
          changes[row] = changes[row] || !agree(column, row - 1, column, row);
        }
      }
      same = 0;
      for (int row = 1; row < changes.length; row++) {
        same += changes[row] ? 0 : 1;
      }
    }
    return changes;
  }

  long[] starts() {
    return starts;
  }

  /** The position after each run. Only this looks at later pages, so it waits to be asked. */
  long[] ends() {
    if (ends == null) {
      ends = new long[starts.length];
      long first = rows.firstRowOf(pageNumber);
      long end = endOfLastRun();
      for (int row = starts.length - 1; row >= 0; row--) {
        ends[row] = end;
        end = starts[row] == first + row ? first + row : end;
      }
    }
    return ends;
  }

  private long endOfLastRun() {
    if (endAhead < rows.firstRowOf(pageNumber + 1)) {
      endAhead = followLastRun(Objects.requireNonNull(keys));
    }
    return endAhead;
  }

  private long followLastRun(Page own) {
    for (int number = pageNumber + 1; number < rows.pageCount(); number++) {
      Page later = keyColumns.apply(rows.page(number));
      for (int row = 0; row < later.size(); row++) {
        if (!agree(own, own.size() - 1, later, row)) {
          return rows.firstRowOf(number) + row;
        }
      }
    }
    return rows.firstRowOf(rows.pageCount());
  }

  static boolean agree(Page a, int aRow, Page b, int bRow) {
    for (int i = a.width() - 1; i >= 0; i--) {
      if (!agree(a.column(i), aRow, b.column(i), bRow)) {
        return false;
      }
    }
    return true;
  }

  private static boolean agree(Vector a, int aRow, Vector b, int bRow) {
    return a.isNull(aRow) == b.isNull(bRow)
        && (a.isNull(aRow) || Vectors.compare(a, aRow, b, bRow) == 0);
  }
}
