package planwalk.executor.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;

/** Finds the frame of each row, as a range of positions. */
final class FrameFinder {
  /** For each row, the positions from one up to but not including another. */
  record Ranges(long[] from, long[] to) {
    /** Not positive if the frame is empty. */
    long size(int row) {
      return to[row] - from[row];
    }
  }

  /** More rows than any input has, and few enough to add to a position. */
  private static final long FARTHEST = Long.MAX_VALUE / 2;

  private final List<SortKey> order;
  private final SortedRows rows;
  private final Execution execution;
  private final Function<Current, long[]> start;
  private final Function<Current, long[]> end;

  FrameFinder(Frame frame, List<SortKey> order, SortedRows rows, Execution execution) {
    this.order = order;
    this.rows = rows;
    this.execution = execution;
    this.start = edge(frame.unit(), frame.start(), false);
    this.end = edge(frame.unit(), frame.end(), true);
  }

  Ranges find(Current current) {
    return new Ranges(start.apply(current), end.apply(current));
  }

  private Function<Current, long[]> edge(Frame.Unit unit, Frame.Bound bound, boolean isEnd) {
    boolean countsRows = unit == Frame.Unit.ROWS;
    return switch (bound.edge()) {
      case UNBOUNDED_PRECEDING -> current -> current.partitions().starts();
      case UNBOUNDED_FOLLOWING -> current -> current.partitions().ends();
      case CURRENT_ROW ->
          countsRows
              ? current -> shifted(current, 0, isEnd)
              : current -> isEnd ? current.peers().ends() : current.peers().starts();
      case PRECEDING, FOLLOWING -> {
        if (!countsRows) {
          yield new RangeEdge(bound, isEnd, order.getFirst(), rows, execution)::find;
        }
        long distance = Math.min((Long) requireNonNull(bound.offset()), FARTHEST);
        long shift = bound.edge() == Frame.Edge.PRECEDING ? -distance : distance;
        yield current -> shifted(current, shift, isEnd);
      }
    };
  }

  private static long[] shifted(Current current, long shift, boolean isEnd) {
    long first = current.first() + shift + (isEnd ? 1 : 0);
    long[] starts = current.partitions().starts();
    long[] positions = new long[current.size()];
    if (shift > 0) {
      long[] ends = current.partitions().ends();
      for (int row = 0; row < positions.length; row++) {
        positions[row] = Math.min(first + row, ends[row]);
      }
    } else {
      for (int row = 0; row < positions.length; row++) {
        positions[row] = Math.max(first + row, starts[row]);
      }
    }
    return positions;
  }
}
