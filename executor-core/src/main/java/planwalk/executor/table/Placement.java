package planwalk.executor.table;

import java.util.List;

/** How a table's rows are shared out when there are several workers. */
public sealed interface Placement {
  /** Each row is on the worker that {@link Sharding} picks for the columns at these positions. */
  record Hashed(List<Integer> columns) implements Placement {
    public Hashed {
      columns = List.copyOf(columns);
    }
  }

  /** Every worker has every row. */
  record Replicated() implements Placement {}

  /** Row i is on worker i mod W, so nothing in a row says where it is. */
  record RoundRobin() implements Placement {}
}
