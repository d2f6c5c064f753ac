package planwalk.planner.settings;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ThreadLocalRandom;

/**
 * All that a run takes from the machine and the moment. Given the same, a recorded run repeats.
 *
 * @param memoryLimit what {@code memory_limit = auto} comes to, in bytes
 * @param diskLimit what {@code disk_limit = auto} comes to
 * @param seed of {@code random()}
 * @param clock what {@code now()} gives
 */
public record Circumstances(long memoryLimit, long diskLimit, long seed, LocalDateTime clock) {
  public static Circumstances now() {
    return new Circumstances(
        freeMemory(), freeDisk(), ThreadLocalRandom.current().nextLong(), timeNow());
  }

  /** The other half of the heap is for the result, the recording and the collector. */
  static long freeMemory() {
    return Machine.roughlyFreeHeap() / 2;
  }

  static long freeDisk() {
    return Machine.freeDisk() / 10 * 9;
  }

  static LocalDateTime timeNow() {
    return LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MICROS);
  }
}
