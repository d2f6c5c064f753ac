package planwalk.executor.join.merge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Page;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.OperatorCursor;
import planwalk.executor.runtime.PageCursor;
import planwalk.executor.runtime.Sink;
import planwalk.executor.sort.ExternalSort;

/** One side of a merge join: its sort, if it needs one, and then a cursor on its rows. */
final class SortedSide implements AutoCloseable {
  /** The key of one row. */
  record Key(Page keys, int row) {}

  private final JoinSteps join;
  private final Side side;
  private final @Nullable ExternalSort sort;
  private PageCursor pages = () -> null;
  private @Nullable KeyedRows page;
  private int position;

  SortedSide(JoinSteps join, Side side, boolean inOrder) {
    this.join = join;
    this.side = side;
    List<SortKey> keys =
        join.node.spec().keys().stream()
            .map(key -> new SortKey(key.of(side), false, false))
            .toList();
    this.sort =
        inOrder ? null : new ExternalSort(join.node, side, keys, join.memory, join.execution);
  }

  /** Reads the input into runs, or leaves it to be read during the merge if it is in order. */
  void prepare(Operator input) {
    if (sort == null) {
      pages = new OperatorCursor(input);
      return;
    }
    input.run(Sink.serial(sort::add));
    // Counted frames are needed for the other side's sort. Bytes can stay while the budget lasts.
    if (sort.runCount() > 0 || join.execution.options().bufferPages().isPresent()) {
      sort.writeRun();
    }
  }

  int inputFrames() {
    return sort == null ? 1 : Math.max(1, sort.runCount());
  }

  void mergeDownTo(int runs) {
    if (sort != null) {
      sort.mergeDownTo(runs);
    }
  }

  void open() {
    if (sort != null) {
      pages = sort.sorted();
    }
  }

  /** Whether any row is left. It reads the next page if need be. */
  boolean hasRows() {
    if (page == null || position == page.size()) {
      Page next = pages.next();
      page = next == null ? null : join.keys.of(side, next);
      position = 0;
    }
    return page != null;
  }

  Key lastKeyOfPage() {
    KeyedRows rows = requireNonNull(page);
    return new Key(rows.keys(), rows.size() - 1);
  }

  /** Takes the rows of the current page whose keys are less than this one. */
  Page takeBelow(Key bound) {
    return take(bound, -1);
  }

  /** Takes all rows whose keys are less than this one, when it is run. */
  Operator below(Key bound) {
    return rowsWhile(() -> take(bound, -1));
  }

  /** Takes all rows whose keys are at most this one, when it is run. */
  Operator upTo(Key bound) {
    return rowsWhile(() -> take(bound, 0));
  }

  Operator rest() {
    return rowsWhile(() -> take(lastKeyOfPage(), 0));
  }

  private Operator rowsWhile(Supplier<Page> take) {
    return sink -> {
      while (hasRows()) {
        join.execution.checkRunning();
        Page rows = take.get();
        if (rows.size() == 0) {
          return;
        }
        sink.send(rows);
      }
    };
  }

  /** Takes rows of the current page while their keys compare to the bound as at most this. */
  private Page take(Key bound, int greatestOrder) {
    KeyedRows rows = requireNonNull(page);
    int from = position;
    while (position < rows.size()
        && Cursors.compare(rows.keys(), position, bound.keys, bound.row) <= greatestOrder) {
      position++;
    }
    return rows.rows().slice(from, position - from);
  }

  @Override
  public void close() {
    try (sort) {
      pages.close();
    }
  }
}
