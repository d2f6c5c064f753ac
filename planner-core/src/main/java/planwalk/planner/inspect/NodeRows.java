package planwalk.planner.inspect;

import java.util.Optional;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;

/**
 * The rows that one node produces.
 *
 * @param rows the first {@value #MOST} of them
 * @param more whether there are others
 * @param outerColumns how many of the first columns are not the node's own, but the outer values
 *     that each row was computed for
 * @param note what a reader must know about these rows; may be empty
 */
public record NodeRows(
    Result rows, boolean more, int outerColumns, String note, Optional<SqlException> error) {
  public static final int MOST = 1000;
}
