package planwalk.executor.page;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The least and the greatest of some whole numbers. */
public record KeyRange(long least, long greatest) {
  public static final KeyRange EMPTY = new KeyRange(Long.MAX_VALUE, Long.MIN_VALUE);

  public static KeyRange of(long[] keys, boolean @Nullable [] leftOut, Jobs jobs) {
    AtomicReference<KeyRange> range = new AtomicReference<>(EMPTY);
    jobs.forStretches(
        keys.length,
        (from, count) ->
            range.accumulateAndGet(of(keys, leftOut, from, from + count), KeyRange::with));
    return range.get();
  }

  public static KeyRange of(long[] keys, boolean @Nullable [] leftOut) {
    return of(keys, leftOut, 0, keys.length);
  }

  private static KeyRange of(long[] keys, boolean @Nullable [] leftOut, int from, int to) {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int row = from; row < to; row++) {
      if (leftOut == null || !leftOut[row]) {
        least = Math.min(least, keys[row]);
        greatest = Math.max(greatest, keys[row]);
      }
    }
    return new KeyRange(least, greatest);
  }

  public KeyRange with(KeyRange other) {
    return new KeyRange(Math.min(least, other.least), Math.max(greatest, other.greatest));
  }

  /** How many numbers it spans. If none, or more than a long can count, the greatest long. */
  public long width() {
    long width = greatest - least + 1;
    return least <= greatest && width > 0 ? width : Long.MAX_VALUE;
  }
}
