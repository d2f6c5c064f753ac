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

  /** The bytes free in the folder that takes spill files. */
  static long freeDisk() {
    return new File(System.getProperty("java.io.tmpdir")).getUsableSpace();
  }

  private static long usedHeap(Runtime runtime) {
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
