package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;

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

  /** From a run that was asked for one row more than is shown. */
  static NodeRows of(Outcome outcome, int outerColumns, String note) {
    boolean more = outcome.result().rowCount() > MOST;
    Result shown = more ? withoutLastRow(outcome.result()) : outcome.result();
    return new NodeRows(shown, more, outerColumns, note, outcome.error());
  }

  private static Result withoutLastRow(Result result) {
    List<Page> pages = new ArrayList<>(result.pages());
    Page last = pages.removeLast();
    pages.add(last.select(IntStream.range(0, last.size() - 1).toArray()));
    return new Result(result.fields(), pages);
  }
}
