package planwalk.executor.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.type.Field;

/**
 * An immutable table, stored as columns. A page of it is only a range of rows, so the page size can
 * change at no cost. Appending gives a new table that shares the old one's storage, so a query
 * never sees a change and a failed statement has nothing to undo.
 */
public final class Table {
  /** The most rows that are compressed together. Loaders do best to append this many at a time. */
  public static final int SEGMENT_ROWS = 1 << 16;

  public static final int MAX_ROWS = 2_000_000_000;

  private final String name;
  private final List<Field> fields;
  private final List<Segment> segments;

  /** The first row of each segment, and then the row count. */
  private final int[] starts;

  private Table(String name, List<Field> fields, List<Segment> segments) {
    this.name = name;
    this.fields = List.copyOf(fields);
    this.segments = List.copyOf(segments);
    this.starts = new int[segments.size() + 1];
    for (int i = 0; i < segments.size(); i++) {
      if (starts[i] > MAX_ROWS - segments.get(i).size()) {
        throw new SqlException(
            SqlState.PROGRAM_LIMIT_EXCEEDED, "a table holds at most " + MAX_ROWS + " rows");
      }
      starts[i + 1] = starts[i] + segments.get(i).size();
    }
  }

  public static Table empty(String name, List<Field> fields) {
    return new Table(name, fields, List.of());
  }

  public String name() {
    return name;
  }

  public List<Field> fields() {
    return fields;
  }

  public int rowCount() {
    return starts[segments.size()];
  }

  /** This table with more rows, whose columns have the table's types. */
  public Table append(Page rows) {
    List<Segment> grown = new ArrayList<>(segments);
    for (int from = 0; from < rows.size(); from += SEGMENT_ROWS) {
      Page last = rows.slice(from, Math.min(SEGMENT_ROWS, rows.size() - from));
      // Merging only neighbours of like size repacks a row O(log n) times over n small inserts.
      while (!grown.isEmpty()
          && grown.getLast().size() <= Math.min(last.size(), SEGMENT_ROWS - last.size())) {
        Segment before = grown.removeLast();
        Page earlier = before.rows(allColumns(), 0, before.size());
        last = Page.concat(Field.types(fields), List.of(earlier, last));
      }
      grown.add(Segment.of(last));
    }
    return new Table(name, fields, grown);
  }

  /** This table followed by another of the same types, without repacking either. */
  public Table append(Table more) {
    List<Segment> both = new ArrayList<>(segments);
    both.addAll(more.segments);
    return new Table(name, fields, both);
  }

  public Page rows(int from, int count) {
    return rows(allColumns(), from, count);
  }

  /** A range of rows, with the columns at these positions. */
  public Page rows(int[] columns, int from, int count) {
    int found = Arrays.binarySearch(starts, from);
    int segment = found >= 0 ? found : -found - 2;
    List<Page> parts = new ArrayList<>(1);
    for (int at = from; at < from + count; at = starts[++segment]) {
      int end = Math.min(from + count, starts[segment + 1]);
      parts.add(segments.get(segment).rows(columns, at - starts[segment], end - at));
    }
    return parts.size() == 1
        ? parts.getFirst()
        : Page.concat(Arrays.stream(columns).mapToObj(i -> fields.get(i).type()).toList(), parts);
  }

  private int[] allColumns() {
    return Positions.range(0, fields.size());
  }

  @Override
  public String toString() {
    return name;
  }
}
