package planwalk.packaging.bench;

import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * Measures what some work keeps alive, by full collections while it runs. It samples, so it can
 * miss a short peak. It is exact only with -XX:MarkSweepDeadRatio=0: by default a collector leaves
 * some dead objects in place, and counts them.
 */
final class LiveHeap {
  private static final int SAMPLES = 20;

  private LiveHeap() {}

  /** The most bytes that were live during the work, less those live before it. */
  static long mostDuring(Runnable work, double usualMs) {
    long before = afterCollection();
    long most = before;
    CompletableFuture<Void> running = CompletableFuture.runAsync(work);
    while (!running.isDone()) {
      LockSupport.parkNanos((long) (usualMs * 1e6 / SAMPLES));
      most = Math.max(most, afterCollection());
    }
    running.join();
    return most - before;
  }

  /** The collector's own count, which leaves out what other threads have allocated since. */
  static long afterCollection() {
    System.gc();
    GcInfo full =
        ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class).stream()
            .filter(collector -> collector.getName().matches(".*(Old|MarkSweep).*"))
            .findFirst()
            .orElseThrow()
            .getLastGcInfo();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .map(MemoryPoolMXBean::getName)
        .mapToLong(pool -> full.getMemoryUsageAfterGc().get(pool).getUsed())
        .sum();
  }
}
