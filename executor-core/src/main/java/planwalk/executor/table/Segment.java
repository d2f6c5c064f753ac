package planwalk.executor.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.page.ColumnSource;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;

/** A run of a table's rows that is compressed as one. */
final class Segment {
  private final int size;
  private final List<StoredColumn> columns;
  private final Map<List<Integer>, SortedKeys> sortedKeys = new ConcurrentHashMap<>();

  private Segment(int size, List<StoredColumn> columns) {
    this.size = size;
    this.columns = columns;
  }

  static Segment of(Page rows) {
    return new Segment(
        rows.size(),
        IntStream.range(0, rows.width()).mapToObj(i -> StoredColumn.of(rows.column(i))).toList());
  }

  int size() {
    return size;
  }

  /** These rows with one more column, which counts them from this number. */
  Segment numberedFrom(int first) {
    List<StoredColumn> wider = new ArrayList<>(columns);
    wider.add(new StoredColumn.Counting(first));
    return new Segment(size, wider);
  }

  /** The rows at these positions, which stay where they are stored. */
  Segment pick(int[] rows) {
    return new Segment(
        rows.length,
        columns.stream().<StoredColumn>map(all -> new StoredColumn.Picked(all, rows)).toList());
  }

  /** Sorted once, and then shared by every version of the table that has this segment. */
  SortedKeys sortedKeys(List<Integer> key) {
    return sortedKeys.computeIfAbsent(key, _ -> new SortedKeys(rows(Positions.of(key), 0, size)));
  }

  /** Some rows of some columns. Nothing is decoded until it is read. */
  Page rows(int[] indexes, int from, int count) {
    List<ColumnSource> sources = new ArrayList<>(indexes.length);
    for (int index : indexes) {
      sources.add(new Stretch(columns.get(index), from, count));
    }
    return Page.of(count, sources);
  }

  private record Stretch(StoredColumn column, int from, int count) implements ColumnSource {
    @Override
    public Vector load() {
      return column.range(from, count);
    }

    @Override
    public Vector gather(int[] rows) {
      return column.gather(from, rows);
    }

    @Override
    public @Nullable PackedColumn packed() {
      return column.packed(from, count);
    }
  }
}
