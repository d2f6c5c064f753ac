package planwalk.executor.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.page.ColumnSource;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** A run of a table's rows that is compressed as one. */
record Segment(int size, List<StoredColumn> columns) {
  static Segment of(Page rows) {
    return new Segment(
        rows.size(),
        IntStream.range(0, rows.width()).mapToObj(i -> StoredColumn.of(rows.column(i))).toList());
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
  }
}
