package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/** Where a page can fetch a column from, should anything come to read it. */
public interface ColumnSource {
  /** Every value. */
  Vector load();

  /** The values at these positions, in this order. */
  Vector gather(int[] rows);

  /** Every value, if they lie packed in a table. */
  default @Nullable PackedColumn packed() {
    return null;
  }
}
