package planwalk.executor.trace;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;

/** Copies the few rows that a picture has room for out of a page. */
public final class Sampler {
  /** A page of up to this many rows is shown whole. */
  public static final int WHOLE_PAGE_ROWS = 12;

  public static final int ROWS_OF_A_LONG_PAGE = 6;

  private Sampler() {}

  /** How many of this many rows are shown. */
  public static int shownOf(int rows) {
    return rows <= WHOLE_PAGE_ROWS ? rows : ROWS_OF_A_LONG_PAGE;
  }

  public static Rows rows(Page page) {
    return rows(page, Page.of(page.size(), List.of()));
  }

  /** The first rows of a page, with their keys from a page of the same size. */
  public static Rows rows(Page page, Page keys) {
    return new Rows(
        IntStream.range(0, shownOf(page.size())).mapToObj(row -> row(page, keys, row)).toList(),
        page.size());
  }

  public static Row row(Page page, Page keys, int row) {
    int[] only = {row};
    long id = page.rowIds() instanceof LongVector ids ? ids.values()[row] : -1;
    return new Row(id, page.select(only).row(0), keys.select(only).row(0));
  }
}
