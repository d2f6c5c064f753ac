package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.Pairs;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Positions;

/**
 * Finds the first held row that has a code. It is sized once the rows have been counted, so it
 * never grows. A row with a NULL key is left out.
 *
 * <p>A link is a row plus one, so that a new array links to nothing. Each step is done for a whole
 * page before the next begins, so that the cache misses of different rows overlap. The steps add
 * and mask where one would expect an {@code if}, as a branch that is guessed wrong ends the
 * overlap.
 */
abstract sealed class KeyDirectory permits KeyArray, KeyChains {
  static final int NO_LINK = 0;

  /** Each thread of a build reads every key, so more than these would gain little. */
  private static final int MOST_BUILDERS = 8;

  final Slots slots;
  private final int rowCount;
  private int @Nullable [] repeats;

  KeyDirectory(Slots slots, int rowCount) {
    this.slots = slots;
    this.rowCount = rowCount;
  }

  /** Each thread fills a share of the slots, so that they need no lock. */
  static KeyDirectory of(long[] codes, boolean @Nullable [] nullKeys, Slots slots, Jobs jobs) {
    KeyDirectory directory =
        slots.onePerKey() ? new KeyArray(slots, codes.length) : new KeyChains(slots, codes);
    int builders = Math.min(jobs.threads(), MOST_BUILDERS);
    int share = Math.ceilDiv(slots.count(), builders);
    jobs.forEach(builders, builder -> directory.fill(builder * share, share, codes, nullKeys));
    return directory;
  }

  private void fill(int firstSlot, int share, long[] codes, boolean @Nullable [] nullKeys) {
    Jobs.ONE_BY_ONE.forStretches(
        codes.length,
        (from, count) -> {
          int[] rows = Positions.range(from, count);
          long[] keys = Arrays.copyOfRange(codes, from, from + count);
          if (nullKeys != null) {
            int[] keyed = Positions.where(Arrays.copyOfRange(nullKeys, from, from + count), false);
            rows = Positions.gather(rows, keyed);
            keys = Positions.gather(keys, keyed);
          }
          int[] slotOf = slots.of(keys);
          insert(rows, slotOf, keep(rows, slotOf, rows.length, firstSlot, share));
        });
  }

  /** Moves the rows whose slots are in a range to the front of both lists, and counts them. */
  static int keep(int[] rows, int[] slotOf, int count, int firstSlot, int slotCount) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int slot = slotOf[i];
      rows[kept] = rows[i];
      slotOf[kept] = slot;
      kept += (~(slot - firstSlot) & (slot - firstSlot - slotCount)) >>> 31;
    }
    return kept;
  }

  /** Adds the first {@code count} of these rows, in order. It may write to both lists. */
  abstract void insert(int[] rows, int[] slotOf, int count);

  /** Replaces each slot by the first row that has the code which is sought there, or by -1. */
  abstract void search(int[] slotThenRow, long[] sought);

  /** The first row of each code in a slot. */
  abstract IntStream firstRows(int slot);

  /** Of some rows that are worth seeking, each whose code is here, with its first held row. */
  final Pairs find(long[] codes, int[] rows) {
    long[] sought = rows.length == codes.length ? codes : Positions.gather(codes, rows);
    int[] found = slots.of(sought);
    search(found, sought);
    return Pairs.found(rows, found);
  }

  /** For each row whose code an earlier row has, a link to the first. Null if there is none. */
  final int @Nullable [] repeats() {
    return repeats;
  }

  final synchronized int[] repeatsToFill() {
    if (repeats == null) {
      repeats = new int[rowCount];
    }
    return repeats;
  }
}
