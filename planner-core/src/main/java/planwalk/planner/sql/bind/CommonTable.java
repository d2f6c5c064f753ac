package planwalk.planner.sql.bind;

import java.util.List;
import planwalk.planner.logical.Column;

/** An item of a WITH clause, as the queries after it see it. */
sealed interface CommonTable {
  /**
   * An item that has been bound.
   *
   * @param owner the id of its With node
   */
  record Defined(int owner, List<String> names, List<Column> columns) implements CommonTable {}

  /** An item of WITH RECURSIVE, seen from its own definition or from an earlier item's. */
  record Pending() implements CommonTable {}
}
