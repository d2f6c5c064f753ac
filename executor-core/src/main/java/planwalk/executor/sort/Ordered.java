package planwalk.executor.sort;

import java.util.Arrays;
import planwalk.executor.page.Page;

/**
 * Rows that were sorted in memory. They stay where they are, and are fetched in order on demand.
 *
 * @param keys the sort keys of the rows
 * @param order the positions of the rows, from the first in order to the last
 */
public record Ordered(Page rows, Page keys, int[] order) {
  public int size() {
    return order.length;
  }

  /** Some rows that follow each other in the order. */
  public Page page(int from, int count) {
    return rows.select(Arrays.copyOfRange(order, from, from + count));
  }
}
