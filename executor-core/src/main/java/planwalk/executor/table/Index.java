package planwalk.executor.table;

import java.util.List;
import java.util.OptionalInt;

/**
 * What CREATE INDEX declares. {@link Table#tree} gives the tree itself.
 *
 * @param columns positions in the table
 * @param declaredFanOut nothing if the fan-out follows the page size
 */
public record Index(
    String name, List<Integer> columns, boolean unique, OptionalInt declaredFanOut) {
  public static final int LEAST_FAN_OUT = 2;

  public Index {
    columns = List.copyOf(columns);
  }

  /** Unless it was declared, a page holds one more entry than it would rows. */
  public int fanOut(int rowsPerPage) {
    return declaredFanOut.orElse(rowsPerPage + 1);
  }
}
