package planwalk.executor.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/**
 * Some rows, column by column. Pages are immutable, and copy late: picking rows or joining two
 * pages only notes positions, and a column is fetched when something first reads it.
 *
 * <p>In a watched run each row also has a hidden id, by which a picture follows it around.
 */
public final class Page {
  /** What an expression that reads no column is evaluated over. */
  public static final Page ONE_EMPTY_ROW = of(1, List.of());

  private final int size;
  private final LazyColumn[] columns;
  private final @Nullable Vector rowIds;

  private Page(int size, LazyColumn[] columns, @Nullable Vector rowIds) {
    this.size = size;
    this.columns = columns;
    this.rowIds = rowIds;
  }

  /** A page of these columns. The size is given apart because there may be no column. */
  public static Page of(int size, List<? extends ColumnSource> columns) {
    LazyColumn[] lazy = new LazyColumn[columns.size()];
    Arrays.setAll(lazy, i -> new LazyColumn(columns.get(i), null));
    return new Page(size, lazy, null);
  }

  public static Page of(Vector... columns) {
    return of(columns[0].size(), List.of(columns));
  }

  /** Rows that are NULL throughout. */
  public static Page ofNulls(List<Type> types, int size) {
    return of(1, types.stream().map(type -> Vector.constant(type, null, 1)).toList())
        .select(new int[size]);
  }

  /** The rows of all these pages, in order. */
  public static Page concat(List<Type> types, List<Page> pages) {
    return concat(types, pages, _ -> false, Jobs.ONE_BY_ONE);
  }

  /** The same, with those columns packed that will be read only a few rows at a time. */
  public static Page concat(List<Type> types, List<Page> pages, IntPredicate packs, Jobs jobs) {
    if (pages.size() == 1) {
      return pages.getFirst();
    }
    ColumnSource[] joined = new ColumnSource[types.size()];
    jobs.forEach(
        joined.length,
        i -> {
          List<Vector> parts = pages.stream().map(page -> page.column(i)).toList();
          joined[i] =
              packs.test(i)
                  ? PackedVector.concat(types.get(i), parts, jobs)
                  : Vectors.concat(types.get(i), parts, jobs);
        });
    List<ColumnSource> columns = List.of(joined);
    Page whole = of(Math.toIntExact(pages.stream().mapToLong(Page::size).sum()), columns);
    List<Vector> ids = new ArrayList<>();
    for (Page page : pages) {
      if (page.rowIds == null) {
        return whole;
      }
      ids.add(page.rowIds);
    }
    return whole.withRowIds(Vectors.concat(Type.BIGINT, ids));
  }

  public int size() {
    return size;
  }

  public int width() {
    return columns.length;
  }

  public Vector column(int index) {
    return columns[index].load();
  }

  /** A column as it lies packed in its table, if it still does. */
  public @Nullable PackedColumn packed(int index) {
    LazyColumn column = columns[index];
    PackedColumn all = column.source.packed();
    return all == null || column.rows == null ? all : all.at(column.rows);
  }

  /** The boxed values of one row. */
  public List<@Nullable Object> row(int row) {
    List<@Nullable Object> values = new ArrayList<>(width());
    for (int i = 0; i < width(); i++) {
      values.add(column(i).get(row));
    }
    return Collections.unmodifiableList(values);
  }

  /** The rows at these positions, in this order. A position may repeat. */
  public Page select(int[] rows) {
    if (Positions.isAll(rows, size)) {
      return this;
    }
    LazyColumn[] selected = new LazyColumn[columns.length];
    // Neighbouring columns mostly share a list of positions, so each list is narrowed only once.
    int[] earlier = null;
    int[] narrowed = rows;
    for (int i = 0; i < columns.length; i++) {
      LazyColumn column = columns[i];
      Vector loaded = column.loaded;
      if (loaded != null || column.rows == null) {
        selected[i] = new LazyColumn(loaded != null ? loaded : column.source, rows);
      } else {
        if (!Arrays.equals(column.rows, earlier)) {
          earlier = column.rows;
          narrowed = Positions.gather(earlier, rows);
        }
        selected[i] = new LazyColumn(column.source, narrowed);
      }
    }
    return new Page(rows.length, selected, rowIds == null ? null : rowIds.gather(rows));
  }

  /** A packed copy of the rows at these positions, which keeps nothing else alive. */
  public Page copy(int[] rows, Jobs jobs) {
    ColumnSource[] copies = new ColumnSource[width()];
    jobs.forEach(
        copies.length,
        i -> {
          Vector picked = withRowIds(null).project(new int[] {i}).select(rows).column(0);
          copies[i] = PackedVector.concat(picked.type(), List.of(picked), Jobs.ONE_BY_ONE);
        });
    return of(rows.length, List.of(copies)).withRowIds(rowIds == null ? null : rowIds.gather(rows));
  }

  public Page slice(int from, int count) {
    return count == size ? this : select(Positions.range(from, count));
  }

  /** The columns at these positions, in this order. */
  public Page project(int[] indexes) {
    LazyColumn[] projected = new LazyColumn[indexes.length];
    Arrays.setAll(projected, i -> columns[indexes[i]]);
    return new Page(size, projected, rowIds);
  }

  /** This page's columns and then another's, for the same rows. */
  public Page beside(Page other) {
    LazyColumn[] both = Arrays.copyOf(columns, width() + other.width());
    System.arraycopy(other.columns, 0, both, width(), other.width());
    return new Page(size, both, rowIds);
  }

  /** This page with every column fetched, so that keeping it keeps nothing else alive. */
  public Page load() {
    LazyColumn[] loaded = new LazyColumn[columns.length];
    Arrays.setAll(loaded, i -> new LazyColumn(column(i), null));
    return new Page(size, loaded, rowIds);
  }

  /** As {@link #load}, and with its own copy of any text that is a small part of a large heap. */
  public Page compact() {
    List<Vector> copies = new ArrayList<>();
    for (int i = 0; i < width(); i++) {
      copies.add(column(i) instanceof TextVector text ? text.compact() : column(i));
    }
    return of(size, copies).withRowIds(rowIds);
  }

  public List<Type> types() {
    return IntStream.range(0, width()).mapToObj(i -> column(i).type()).toList();
  }

  /** About how much memory the rows take once loaded. */
  public long bytes() {
    long bytes = 0;
    for (int i = 0; i < width(); i++) {
      bytes += column(i).bytes();
    }
    return bytes;
  }

  public @Nullable Vector rowIds() {
    return rowIds;
  }

  public Page withRowIds(@Nullable Vector ids) {
    return new Page(size, columns, ids);
  }

  /** A column that is fetched once. Threads that race to fetch it get equal, immutable vectors. */
  private static final class LazyColumn {
    final ColumnSource source;
    final int @Nullable [] rows;
    @Nullable Vector loaded;

    LazyColumn(ColumnSource source, int @Nullable [] rows) {
      this.source = source;
      this.rows = rows;
    }

    Vector load() {
      Vector vector = loaded;
      if (vector == null) {
        vector = rows == null ? source.load() : source.gather(rows);
        loaded = vector;
      }
      return vector;
    }
  }
}
