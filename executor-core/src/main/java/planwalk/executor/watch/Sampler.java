package planwalk.executor.watch;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;

/** Copies the few rows that a picture has room for out of a page. */
public final class Sampler {
  /** A page of up to this many rows is shown whole. */
  public static final int WHOLE_PAGE_ROWS = 12;

  public static final int ROWS_OF_A_LONG_PAGE = 6;

  /** Enough for a classroom block, run or chain to be seen whole. */
  public static final int MOST_SHOWN = 24;

  private static final long NO_ID = -1;
  private static final int FIRST_ROWS_OF_A_VARIED_SAMPLE = 3;

  /** Even a page in focus shows no more rows than this. */
  public static final int MOST_IN_FOCUS = 4096;

  /** Bound while an event is built for a page in focus, so that no reporter need know of that. */
  private static final ScopedValue<Boolean> IN_FOCUS = ScopedValue.newInstance();

  private Sampler() {}

  /** Builds something from samples that leave out no row of a page. */
  static <T> T whole(Supplier<T> build) {
    return ScopedValue.where(IN_FOCUS, true).call(build::get);
  }

  /** How many of this many rows are shown. */
  public static int shownOf(int rows) {
    if (IN_FOCUS.isBound()) {
      return Math.min(rows, MOST_IN_FOCUS);
    }
    return rows <= WHOLE_PAGE_ROWS ? rows : ROWS_OF_A_LONG_PAGE;
  }

  public static Rows rows(Page page) {
    return rows(page, Page.of(page.size(), List.of()));
  }

  /** The first rows of a page, with their keys from a page of the same size. */
  public static Rows rows(Page page, Page keys) {
    int[] first = Positions.range(0, shownOf(page.size()));
    return new Rows(copy(page, keys, first, _ -> NO_ID), page.size());
  }

  public static Row row(Page page, Page keys, int row) {
    return copy(page, keys, new int[] {row}, _ -> NO_ID).getFirst();
  }

  /** The first of the rows at these positions, and how many they are in all. */
  public static Rows rows(Page page, Page keys, IntStream positions) {
    return rows(page, keys, positions, _ -> NO_ID);
  }

  /** The same, with ids to give the rows by their positions if the page has none. */
  public static Rows rows(Page page, Page keys, IntStream positions, IntToLongFunction otherId) {
    int[] shown = new int[MOST_SHOWN];
    long count = 0;
    for (PrimitiveIterator.OfInt each = positions.iterator(); each.hasNext(); count++) {
      int row = each.nextInt();
      if (count < MOST_SHOWN) {
        shown[(int) count] = row;
      }
    }
    int[] first = Arrays.copyOf(shown, (int) Math.min(count, MOST_SHOWN));
    return new Rows(copy(page, keys, first, otherId), count);
  }

  /** The rows at all these positions. Fetching them together is far quicker than one by one. */
  public static List<Row> copy(Page page, Page keys, int[] positions, IntToLongFunction otherId) {
    if (positions.length == 0) {
      return List.of();
    }
    Page values = page.select(positions);
    Page keyValues = keys.select(positions);
    Row[] rows = new Row[positions.length];
    for (int i = 0; i < rows.length; i++) {
      long id =
          values.rowIds() instanceof LongVector ids
              ? ids.values()[i]
              : otherId.applyAsLong(positions[i]);
      rows[i] = new Row(id, values.row(i), keyValues.row(i));
    }
    return List.of(rows);
  }

  /** Every row of a short page. Of a long one, the first few and the first of each other sort. */
  public static IntStream varied(int size, IntFunction<Object> sortOf) {
    if (IN_FOCUS.isBound()) {
      return IntStream.range(0, shownOf(size));
    }
    int first = size <= WHOLE_PAGE_ROWS ? size : FIRST_ROWS_OF_A_VARIED_SAMPLE;
    Set<Object> seen = new HashSet<>();
    IntStream.Builder shown = IntStream.builder();
    Object last = null;
    for (int row = 0; row < size; row++) {
      Object sort = sortOf.apply(row);
      if ((!sort.equals(last) && seen.add(sort)) || row < first) {
        shown.add(row);
      }
      last = sort;
    }
    return shown.build();
  }
}
