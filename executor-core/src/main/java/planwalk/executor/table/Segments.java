package planwalk.executor.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.type.Type;

/** A table's rows. Appending gives a new list that shares the old one's segments. */
final class Segments {
  private final List<Type> types;
  private final List<Segment> segments;

  /** The first row of each segment, and then the row count. */
  private final int[] starts;

  Segments(List<Type> types, List<Segment> segments) {
    this.types = types;
    this.segments = List.copyOf(segments);
    this.starts = new int[segments.size() + 1];
    for (int i = 0; i < segments.size(); i++) {
      if (starts[i] > Table.MAX_ROWS - segments.get(i).size()) {
        throw new SqlException(
            SqlState.PROGRAM_LIMIT_EXCEEDED, "a table holds at most " + Table.MAX_ROWS + " rows");
      }
      starts[i + 1] = starts[i] + segments.get(i).size();
    }
  }

  List<Segment> list() {
    return segments;
  }

  int rowCount() {
    return starts[segments.size()];
  }

  Segments append(Page rows) {
    List<Segment> grown = new ArrayList<>(segments);
    for (int from = 0; from < rows.size(); from += Table.SEGMENT_ROWS) {
      Page last = rows.slice(from, Math.min(Table.SEGMENT_ROWS, rows.size() - from));
      // Merging only neighbours of like size repacks a row O(log n) times over n small inserts.
      while (!grown.isEmpty()
          && grown.getLast().size() <= Math.min(last.size(), Table.SEGMENT_ROWS - last.size())) {
        Segment before = grown.removeLast();
        last = Page.concat(types, List.of(before.rows(allColumns(), 0, before.size()), last));
      }
      grown.add(Segment.of(last));
    }
    return new Segments(types, grown);
  }

  Segments append(Segments more) {
    List<Segment> both = new ArrayList<>(segments);
    both.addAll(more.segments);
    return new Segments(types, both);
  }

  Page rows(int[] columns, int from, int count) {
    int segment = segmentOf(from);
    List<Page> parts = new ArrayList<>(1);
    for (int at = from; at < from + count; at = starts[++segment]) {
      int end = Math.min(from + count, starts[segment + 1]);
      parts.add(segments.get(segment).rows(columns, at - starts[segment], end - at));
    }
    return concat(columns, parts);
  }

  /** Visits each segment once, and then puts the rows back in the order asked for. */
  Page gather(int[] columns, int[] rows) {
    long[] byRow = new long[rows.length];
    Arrays.setAll(byRow, i -> (long) rows[i] << Integer.SIZE | i);
    Arrays.sort(byRow);
    int[] places = new int[rows.length];
    int[] offsets = new int[rows.length];
    List<Page> parts = new ArrayList<>(1);
    for (int from = 0, to = 0; from < rows.length; from = to) {
      int index = segmentOf(rows[(int) byRow[from]]);
      for (; to < rows.length && rows[(int) byRow[to]] < starts[index + 1]; to++) {
        places[(int) byRow[to]] = to;
        offsets[to] = rows[(int) byRow[to]] - starts[index];
      }
      Segment segment = segments.get(index);
      parts.add(
          segment.rows(columns, 0, segment.size()).select(Arrays.copyOfRange(offsets, from, to)));
    }
    return concat(columns, parts).select(places);
  }

  /** Only the rows with these numbers, in this order. */
  Segments pick(int[] rows) {
    Segments picked = new Segments(types, List.of());
    for (int from = 0; from < rows.length; from += Table.SEGMENT_ROWS) {
      int to = Math.min(rows.length, from + Table.SEGMENT_ROWS);
      picked = picked.append(gather(allColumns(), Arrays.copyOfRange(rows, from, to)));
    }
    return picked;
  }

  int[] allColumns() {
    return Positions.range(0, types.size());
  }

  private int segmentOf(int row) {
    int found = Arrays.binarySearch(starts, row);
    return found >= 0 ? found : -found - 2;
  }

  private Page concat(int[] columns, List<Page> parts) {
    return parts.size() == 1
        ? parts.getFirst()
        : Page.concat(Arrays.stream(columns).mapToObj(types::get).toList(), parts);
  }
}
