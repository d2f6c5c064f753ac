package planwalk.executor.window;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.Scalar;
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
    for (int row = 0; row < starts.length; row++) {
      if (row > 0 && !agree(next, row - 1, next, row)) {
        start = first + row;
      }
      starts[row] = start;
    }
    pageNumber = number;
    keys = next;
    ends = null;
  }

  long[] starts() {
    return starts;
  }

  /** The position after each run. Only this looks at later pages, so it waits to be asked. */
  long[] ends() {
    if (ends == null) {
      ends = new long[starts.length];
      long end = endOfLastRun();
      for (int row = starts.length - 1; row >= 0; row--) {
        ends[row] = end;
        if (row > 0 && starts[row - 1] != starts[row]) {
          end = starts[row];
        }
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

  private static boolean agree(Page a, int aRow, Page b, int bRow) {
    for (int i = a.width() - 1; i >= 0; i--) { // the last key changes most often
      Vector x = a.column(i);
      Vector y = b.column(i);
      if (x.isNull(aRow) != y.isNull(bRow)
          || (!x.isNull(aRow) && Vectors.compare(x, aRow, y, bRow) != 0)) {
        return false;
      }
    }
    return true;
  }
}
