package planwalk.planner.settings;

import java.io.File;
import java.util.concurrent.atomic.AtomicLong;

/** What this machine has left. */
public final class Machine {
  /** What the latest collection of ours left, or any less that has been seen in use since. */
  private static final AtomicLong LIVE_HEAP = new AtomicLong();

  private Machine() {}

  /** The bytes of heap that live objects leave. It takes a full collection to find out. */
  public static long freeHeap() {
    System.gc();
    LIVE_HEAP.set(usedHeap());
    return Runtime.getRuntime().maxMemory() - LIVE_HEAP.get();
  }

  /**
   * The same for each query to ask. Garbage counts as live, which errs on the safe side, until it
   * may take half of what is free: only then is a collection worth its time.
   */
  static long roughlyFreeHeap() {
    long most = Runtime.getRuntime().maxMemory();
    long used = usedHeap();
    long live = LIVE_HEAP.accumulateAndGet(used, Math::min);
    return most - used >= (most - live) / 2 ? most - used : freeHeap();
  }

  /** Whether the heap can take this much more and still leave a query room to run. */
  public static boolean hasRoomFor(long bytes) {
    long most = Runtime.getRuntime().maxMemory();
    long needed = bytes + most / 5;
    return most - usedHeap() >= needed || freeHeap() >= needed;
  }

  /** The bytes free in the folder that takes spill files. */
  static long freeDisk() {
    return new File(System.getProperty("java.io.tmpdir")).getUsableSpace();
  }

  private static long usedHeap() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
