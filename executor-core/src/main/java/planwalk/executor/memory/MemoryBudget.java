package planwalk.executor.memory;

import planwalk.executor.trace.Meters;

/** The working memory that a query's operators share, in bytes. */
public final class MemoryBudget {
  private final long limit;
  private final Meters meters;
  private long used;

  public MemoryBudget(long limit, Meters meters) {
    this.limit = limit;
    this.meters = meters;
  }

  /** An empty share of the budget. The holder, such as "the sort", is named if it outgrows it. */
  public Reservation reserve(String holder) {
    return new Reservation(this, holder);
  }

  long limit() {
    return limit;
  }

  /** Takes the bytes if at least {@code headroom} would be left. */
  synchronized boolean tryTake(long bytes, long headroom) {
    if (limit - used - bytes < headroom) {
      return false;
    }
    take(bytes);
    return true;
  }

  synchronized void take(long bytes) {
    used += bytes;
    meters.bytesHeld(used);
  }

  synchronized void giveBack(long bytes) {
    used -= bytes;
  }
}
