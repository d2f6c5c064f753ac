package planwalk.executor.aggregate;

import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.Reservation;
import planwalk.executor.numbering.GroupNumbering;
import planwalk.executor.page.Page;

/** Remembers rows, in memory, to tell which are new. To it, NULL equals NULL. */
public final class DistinctRows implements AutoCloseable {
  private @Nullable GroupNumbering seen;
  private final Reservation memory;

  public DistinctRows(Reservation memory) {
    this.memory = memory;
  }

  /** The positions of the rows that have not come before. */
  public int[] firstSeen(Page rows) {
    if (seen == null) {
      seen = new GroupNumbering(rows.types(), 0);
    }
    return seen.assign(rows).firstRows();
  }

  /** Takes the memory for what is remembered so far, and says whether the budget had it. */
  public boolean tryReserve() {
    return memory.tryGrow(unreserved());
  }

  public void reserveOrFail() {
    memory.grow(unreserved());
  }

  private long unreserved() {
    return seen == null || seen.size() == 0 ? 0 : seen.bytes() - memory.held();
  }

  @Override
  public void close() {
    memory.close();
  }
}
