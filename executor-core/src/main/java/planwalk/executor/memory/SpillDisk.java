package planwalk.executor.memory;

import java.util.concurrent.atomic.AtomicLong;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.trace.Meters;

/** The disk space that a query's spill files share. */
public final class SpillDisk {
  private final long limit;
  private final Meters meters;
  private final AtomicLong used = new AtomicLong();

  public SpillDisk(long limit, Meters meters) {
    this.limit = limit;
    this.meters = meters;
  }

  public SpillFile newFile() {
    return new SpillFile(this, meters);
  }

  void take(long bytes) {
    if (used.addAndGet(bytes) > limit) {
      throw new SqlException(
              SqlState.DISK_FULL,
              "spill files exceed disk_limit (" + Reservation.describe(limit) + ")")
          .withHint("Raise disk_limit, or give the query more memory.");
    }
  }

  void giveBack(long bytes) {
    used.addAndGet(-bytes);
  }
}
