package planwalk.planner.settings;

import java.io.File;

/** What this machine has left. */
public final class Machine {
  private Machine() {}

  /**
   * The bytes of heap that live objects leave. Garbage counts as live, which errs on the safe side,
   * until it may make up most of the heap: only then is a collection worth its time.
   */
  public static long freeHeap() {
    Runtime runtime = Runtime.getRuntime();
    if (usedHeap(runtime) > runtime.maxMemory() / 2) {
      System.gc();
    }
    return runtime.maxMemory() - usedHeap(runtime);
  }

  /** Whether the heap can take this much more and still leave a query room to run. */
  public static boolean hasRoomFor(long bytes) {
    Runtime runtime = Runtime.getRuntime();
    long needed = bytes + runtime.maxMemory() / 5;
    return runtime.maxMemory() - usedHeap(runtime) >= needed || freeHeap() >= needed;
  }

  /** The bytes free in the folder that takes spill files. */
  static long freeDisk() {
    return new File(System.getProperty("java.io.tmpdir")).getUsableSpace();
  }

  private static long usedHeap(Runtime runtime) {
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
