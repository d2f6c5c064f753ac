package planwalk.executor.operator;

import java.util.List;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Workspace;

/** Rows that shared scans read: those of a {@link SharedPart}, or a recursion's last round. */
public interface SharedRows {
  /** The rows as they are now. */
  Workspace rows();

  /** Reads the columns at these positions. */
  default Operator reader(List<Integer> columns) {
    int[] positions = Positions.of(columns);
    // Each reader gives the rows ids of its own, as two copies may meet in one picture.
    return sink ->
        rows()
            .read(
                sink.through(
                    next -> page -> next.accept(page.project(positions).withRowIds(null))));
  }
}
