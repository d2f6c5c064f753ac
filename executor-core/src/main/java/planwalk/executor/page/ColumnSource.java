package planwalk.executor.page;

/** Where a page can fetch a column from, should anything come to read it. */
public interface ColumnSource {
  /** Every value. */
  Vector load();

  /** The values at these positions, in this order. */
  Vector gather(int[] rows);
}
