package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.Pairs;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Positions;

/**
 * Finds the first held row that has a code. Those first rows are chained in two arrays: the head of
 * each slot, and the next of each row. They are sized once the rows have been counted, so they
 * never grow. A row with a NULL key is in no chain.
 *
 * <p>Each step is done for a whole page before the next begins, so that the cache misses of
 * different rows overlap.
 */
final class KeyChains {
  /** A link is a row plus one, so that a new array is all ends. */
  private static final int END = 0;

  /** Each thread of a build reads every key, so more than these would gain little. */
  private static final int MOST_BUILDERS = 8;

  private final Slots slots;
  private final long[] codes;
  private final int[] heads;
  private final int[] next;

  /**
   * For a row whose code an earlier row has, a link to the first such. Null while there is none.
   */
  private int @Nullable [] repeats;

  /** Each thread fills slots of its own, so that they need no lock. */
  KeyChains(long[] codes, boolean @Nullable [] nullKeys, Slots slots, Jobs jobs) {
    this.slots = slots;
    this.codes = codes;
    this.heads = new int[slots.count()];
    this.next = new int[slots.onePerKey() ? 0 : codes.length];
    int builders = Math.min(jobs.threads(), MOST_BUILDERS);
    int share = Math.ceilDiv(heads.length, builders);
    jobs.forEach(
        builders,
        builder ->
            Jobs.ONE_BY_ONE.forStretches(
                codes.length,
                (from, count) -> insert(from, count, nullKeys, builder * share, share)));
  }

  /** Inserts those rows of a stretch that belong in a share of the slots. */
  private void insert(int from, int count, boolean @Nullable [] nullKeys, int first, int share) {
    int[] rows = Positions.range(from, count);
    long[] keys = Arrays.copyOfRange(codes, from, from + count);
    if (nullKeys != null) {
      int[] keyed = Positions.where(Arrays.copyOfRange(nullKeys, from, from + count), false);
      rows = Positions.gather(rows, keyed);
      keys = Positions.gather(keys, keyed);
    }
    int[] slotOf = slots.of(keys);
    int own = 0;
    for (int i = 0; i < slotOf.length; i++) {
      int offset = slotOf[i] - first;
      rows[own] = rows[i];
      slotOf[own] = slotOf[i];
      own += (~offset & (offset - share)) >>> 31; // 1 if 0 <= offset < share
    }
    int late = takeEmptySlots(rows, slotOf, own);
    if (late > 0) {
      appendToChains(
          Arrays.copyOf(rows, late), Positions.gather(heads, Arrays.copyOf(slotOf, late)));
    }
  }

  /** Moves the rows whose slot was taken to the front of both lists, and counts them. */
  private int takeEmptySlots(int[] rows, int[] slotOf, int count) {
    for (int i = 0; i < count; i++) {
      int head = heads[slotOf[i]];
      int empty = (head - 1) >> 31; // all ones at an END, and otherwise 0
      heads[slotOf[i]] = head | ((rows[i] + 1) & empty);
      slotOf[i] |= empty;
    }
    int late = 0;
    for (int i = 0; i < count; i++) {
      int slot = slotOf[i];
      rows[late] = rows[i];
      slotOf[late] = slot;
      late += ~slot >>> 31;
    }
    return late;
  }

  /** Each row goes to the end of its chain, unless it meets its own code on the way. */
  private void appendToChains(int[] rows, int[] links) {
    if (!slots.onePerKey()) {
      long[] headCodes = new long[rows.length];
      for (int i = 0; i < rows.length; i++) {
        headCodes[i] = codes[links[i] - 1];
      }
      for (int i = 0; i < rows.length; i++) {
        links[i] = headCodes[i] == codes[rows[i]] ? links[i] : findOrAppend(rows[i], links[i]);
      }
    }
    int[] firsts = null;
    for (int i = 0; i < rows.length; i++) {
      if (links[i] != END) {
        firsts = firsts == null ? repeatsToFill() : firsts;
        firsts[rows[i]] = links[i];
      }
    }
  }

  /** The later link with this row's code, or else END, once the row has been appended. */
  private int findOrAppend(int row, int link) {
    for (; next[link - 1] != END; link = next[link - 1]) {
      if (codes[next[link - 1] - 1] == codes[row]) {
        return next[link - 1];
      }
    }
    next[link - 1] = row + 1;
    return END;
  }

  private synchronized int[] repeatsToFill() {
    if (repeats == null) {
      repeats = new int[codes.length];
    }
    return repeats;
  }

  /**
   * For each row, the first row with its code plus one, or 0 if it is that row. Null if all are.
   */
  int @Nullable [] repeats() {
    return repeats;
  }

  /** Each row of a page whose code is in the table, with the first held row that has it. */
  Pairs find(long[] pageCodes, boolean @Nullable [] nullKeys) {
    int[] rows = slots.worthSeeking(pageCodes, nullKeys);
    long[] sought = rows.length == pageCodes.length ? pageCodes : Positions.gather(pageCodes, rows);
    int[] found = slots.of(sought);
    for (int i = 0; i < found.length; i++) {
      found[i] = heads[found[i]] - 1;
    }
    if (!slots.onePerKey()) {
      walk(sought, found);
    }
    return Pairs.found(rows, found);
  }

  /**
   * Moves every search one link along its chain, until each has its code or has run off the end.
   */
  private void walk(long[] sought, int[] found) {
    int[] searching = new int[found.length];
    int count = 0;
    for (int i = 0; i < found.length; i++) {
      searching[count] = i;
      count += ~found[i] >>> 31;
    }
    while (count > 0) {
      count = stepOn(searching, keepUnequal(searching, count, sought, found), found);
    }
  }

  private int keepUnequal(int[] searching, int count, long[] sought, int[] found) {
    for (int i = 0; i < count; i++) {
      int search = searching[i];
      long difference = codes[found[search]] ^ sought[search];
      searching[i] = search | (int) ~((difference | -difference) >> 63); // -1 if they are equal
    }
    return dropEnded(searching, count);
  }

  private int stepOn(int[] searching, int count, int[] found) {
    for (int i = 0; i < count; i++) {
      int search = searching[i];
      int row = next[found[search]] - 1;
      found[search] = row;
      searching[i] = search | (row >> 31); // -1 at the chain's end
    }
    return dropEnded(searching, count);
  }

  private static int dropEnded(int[] searching, int count) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      int search = searching[i];
      searching[left] = search;
      left += ~search >>> 31;
    }
    return left;
  }

  Slots slots() {
    return slots;
  }

  /** The first row of each code in a slot. */
  IntStream chain(int slot) {
    return IntStream.iterate(
            heads[slot], link -> link != END, link -> slots.onePerKey() ? END : next[link - 1])
        .map(link -> link - 1);
  }

  boolean isUsed(int slot) {
    return heads[slot] != END;
  }
}
