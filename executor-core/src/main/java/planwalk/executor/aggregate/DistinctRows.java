package planwalk.executor.aggregate;

import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;

/** Remembers rows, in memory, to tell which are new. To it, NULL equals NULL. */
public final class DistinctRows implements AutoCloseable {
  private final GroupNumbering seen;
  private final Reservation memory;

  public DistinctRows(int width, Reservation memory) {
    this.seen = new GroupNumbering(width);
    this.memory = memory;
  }

  /** The positions of the rows that have not come before. */
  public int[] firstSeen(Page rows) {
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
    return seen.size() == 0 ? 0 : seen.bytes() - memory.held();
  }

  @Override
  public void close() {
    memory.close();
  }
}
