package planwalk.executor.window;

import static planwalk.executor.window.SortedRows.NONE;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import planwalk.executor.aggregate.Accumulator;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/**
 * An aggregate of each row's frame, in O(log n) a row however wide the frame is.
 *
 * <p>A frame is the end of one page, some whole pages, and the start of another. The whole pages
 * come from a {@link SegmentTree} with a leaf for each page, which is small enough to keep. The two
 * ends come from trees with a leaf for each row, made only while a frame ends on that page.
 *
 * <p>The commonest calls need no tree: see {@link SlidingAggregate}.
 */
final class FrameAggregate implements WindowColumn {
  private final AggregateCall call;
  private final Projection arguments;
  private final @Nullable Evaluator filter;
  private final FrameFinder finder;
  private final SortedRows rows;
  private final PageTree atStart = new PageTree();
  private final PageTree atEnd = new PageTree();
  private @Nullable SegmentTree ofPages;
  private @Nullable SlidingAggregate sliding;

  FrameAggregate(
      WindowCall over,
      AggregateFunction function,
      FrameFinder finder,
      SortedRows rows,
      Execution execution) {
    Scalar where = over.filter();
    this.call = over.asAggregate(function);
    this.arguments = new Projection(over.arguments(), execution);
    this.filter = where == null ? null : execution.evaluator(where);
    this.finder = finder;
    this.rows = rows;
    this.sliding = SlidingAggregate.of(call, rows, this::counted);
  }

  /** Neighbours that have the same frame, as peers mostly do, share one result. */
  @Override
  public Vector valuesFor(Current current) {
    FrameFinder.Ranges frames = finder.find(current);
    long[] from = new long[current.size()];
    long[] to = new long[current.size()];
    int[] frameOfRow = new int[current.size()];
    int count = 0;
    for (int row = 0; row < frameOfRow.length; row++) {
      from[count] = frames.from()[row];
      to[count] = frames.to()[row];
      if (count == 0 || from[count] != from[count - 1] || to[count] != to[count - 1]) {
        count++;
      }
      frameOfRow[row] = count - 1;
    }
    return count == current.size()
        ? over(from, to)
        : over(Arrays.copyOf(from, count), Arrays.copyOf(to, count)).gather(frameOfRow);
  }

  private Vector over(long[] from, long[] to) {
    Vector results = sliding == null ? null : sliding.over(from, to);
    if (results != null) {
      return results;
    }
    sliding = null;
    long[] firsts = new long[from.length];
    long[] lasts = new long[from.length];
    Arrays.setAll(firsts, frame -> from[frame] < to[frame] ? from[frame] : NONE);
    Arrays.setAll(lasts, frame -> from[frame] < to[frame] ? to[frame] - 1 : NONE);
    return aggregate(firsts, lasts);
  }

  private Vector aggregate(long[] firsts, long[] lasts) {
    int count = firsts.length;
    Accumulator totals = accumulator(count);
    int[] wholeFrom = new int[count];
    int[] wholeTo = new int[count];
    long[] lastsOnLaterPages = new long[count];
    Arrays.fill(lastsOnLaterPages, NONE);
    rows.byPage(
        firsts,
        (page, frames) -> {
          long next = rows.firstRowOf(page + 1);
          int[] from = each(frames, frame -> rowOf(firsts[frame], page));
          int[] to = each(frames, frame -> rowOf(Math.min(lasts[frame] + 1, next), page));
          atStart.of(page).addRanges(totals, frames, from, to);
          for (int frame : frames) {
            if (lasts[frame] >= next) {
              wholeFrom[frame] = page + 1;
              wholeTo[frame] = rows.pageOf(lasts[frame]);
              lastsOnLaterPages[frame] = lasts[frame];
            }
          }
        });
    if (!Arrays.equals(wholeFrom, wholeTo)) {
      ofPages().addRanges(totals, Positions.range(0, count), wholeFrom, wholeTo);
    }
    rows.byPage(
        lastsOnLaterPages,
        (page, frames) -> {
          int[] to = each(frames, frame -> rowOf(lasts[frame] + 1, page));
          atEnd.of(page).addRanges(totals, frames, new int[frames.length], to);
        });
    return totals.finish(0, count);
  }

  private int rowOf(long position, int page) {
    return (int) (position - rows.firstRowOf(page));
  }

  private static int[] each(int[] items, IntUnaryOperator change) {
    int[] changed = new int[items.length];
    Arrays.setAll(changed, i -> change.applyAsInt(items[i]));
    return changed;
  }

  private SegmentTree ofPages() {
    if (ofPages == null) {
      Accumulator leaves = accumulator(rows.pageCount());
      for (int number = 0; number < rows.pageCount(); number++) {
        int leaf = number;
        add(rows.page(number), leaves, _ -> leaf);
      }
      ofPages = new SegmentTree(call, leaves.states(0, rows.pageCount()));
      rows.reserve(ofPages.bytes());
    }
    return ofPages;
  }

  private void add(Page page, Accumulator into, IntUnaryOperator leafOfRow) {
    SlidingAggregate.Counted counted = counted(page);
    into.add(each(counted.rows(), leafOfRow), counted.arguments());
  }

  /** The rows that pass the filter and are not NULL. */
  private SlidingAggregate.Counted counted(Page page) {
    int[] kept = filter == null ? Positions.range(0, page.size()) : filter.select(page);
    Page values = arguments.apply(filter == null ? page : page.select(kept));
    boolean[] nulls = values.width() == 0 ? null : values.column(0).nulls();
    if (nulls != null) {
      int[] present = Positions.where(nulls, false);
      kept = Positions.gather(kept, present);
      values = values.select(present);
    }
    return new SlidingAggregate.Counted(kept, values);
  }

  private Accumulator accumulator(int groups) {
    Accumulator accumulator = Accumulator.of(call);
    accumulator.resize(groups);
    return accumulator;
  }

  /** The tree of the page that one end of the frame has reached. */
  private final class PageTree {
    private int number;
    private @Nullable SegmentTree tree;

    SegmentTree of(int wanted) {
      if (tree == null || number != wanted) {
        Page page = rows.page(wanted);
        Accumulator leaves = accumulator(page.size());
        add(page, leaves, row -> row);
        tree = new SegmentTree(call, leaves.states(0, page.size()));
        number = wanted;
      }
      return tree;
    }
  }
}
