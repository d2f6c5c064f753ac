package planwalk.executor.spill;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.memory.Reservation;
import planwalk.executor.watch.Meters;

/** The disk space that a query's spill files share. */
public final class SpillDisk {
  private final long limit;
  private final AtomicLong used = new AtomicLong();
  private final AtomicInteger openFiles = new AtomicInteger();

  public SpillDisk(long limit) {
    this.limit = limit;
  }

  /** A new file. Its output frames are charged to {@code frames}, which it closes with itself. */
  public SpillFile newFile(int rowsPerPage, Reservation frames, Meters meters, int node) {
    SpillFile file = new SpillFile(this, meters, node, rowsPerPage, frames);
    openFiles.incrementAndGet();
    return file;
  }

  public int openFiles() {
    return openFiles.get();
  }

  void take(long bytes) {
    if (used.addAndGet(bytes) > limit) {
      throw new SqlException(
              SqlState.DISK_FULL,
              "spill files exceed disk_limit (" + Reservation.describe(limit) + ")")
          .withHint("Raise disk_limit, or give the query more memory.");
    }
  }

  void fileClosed(long bytes) {
    openFiles.decrementAndGet();
    used.addAndGet(-bytes);
  }
}
