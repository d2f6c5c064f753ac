package planwalk.executor.join.hash;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import planwalk.executor.page.Positions;

/**
 * The directory for keys that may share a slot. It chains them in two arrays: the first entry of
 * each slot, and the entry after each row's. An entry is one long, so most searches read memory
 * once:
 *
 * <pre>
 * | the low bits of the code | whether the chain goes on | a link to the row |
 * </pre>
 *
 * <p>The code's high bits make way for the link. {@link Slots.Mixed} gives two codes that differ
 * only there different slots, so nothing is lost.
 */
final class KeyChains extends KeyDirectory {
  private final long[] codes;
  private final long[] heads;
  private final long[] next;

  /** How far a code is shifted, to make way. */
  private final int shift;

  private final int goesOn;

  KeyChains(Slots slots, long[] codes) {
    super(slots, codes.length);
    this.codes = codes;
    this.heads = new long[slots.count()];
    this.next = new long[codes.length];
    this.shift = Slots.mixed(codes.length).bits();
    this.goesOn = 1 << (shift - 1);
  }

  private long entry(int row) {
    return codes[row] << shift | (row + 1);
  }

  private int rowOf(long entry) {
    return ((int) entry & (goesOn - 1)) - 1;
  }

  /** Most rows find their slot empty. The others then search its chain for their code. */
  @Override
  void insert(int[] rows, int[] slotOf, int count) {
    // Only to fetch the slots: a loop this bare has the most cache misses under way at once.
    Positions.gather(heads, Positions.trim(slotOf, count));
    for (int i = 0; i < count; i++) {
      long head = heads[slotOf[i]];
      int ifEmpty = rowOf(head) >> 31;
      heads[slotOf[i]] = head | (entry(rows[i]) & ifEmpty);
      slotOf[i] |= ifEmpty;
    }
    int late = keep(rows, slotOf, count, 0, heads.length);
    int[] repeats = null;
    for (int i = 0; i < late; i++) {
      int first = findOrAdd(rows[i], slotOf[i]);
      if (first != rows[i]) {
        repeats = repeats == null ? repeatsToFill() : repeats;
        repeats[rows[i]] = first + 1;
      }
    }
  }

  /** The first row with this row's code, which is itself if it had to be added. */
  private int findOrAdd(int row, int slot) {
    long own = entry(row);
    for (long entry = heads[slot]; ; entry = next[rowOf(entry)]) {
      if ((entry ^ own) >>> shift == 0) {
        return rowOf(entry);
      }
      if ((entry & goesOn) == 0) {
        next[row] = heads[slot];
        heads[slot] = own | goesOn;
        return row;
      }
    }
  }

  /** Each round moves all the unfinished searches one entry along their chains. */
  @Override
  void search(int[] slotThenRow, long[] sought) {
    long[] entries = Positions.gather(heads, slotThenRow);
    int[] searches = Positions.range(0, entries.length);
    int count = compare(entries, searches, entries.length, sought, slotThenRow);
    while (count > 0) {
      for (int i = 0; i < count; i++) {
        entries[i] = next[rowOf(entries[i])];
      }
      count = compare(entries, searches, count, sought, slotThenRow);
    }
  }

  /** Notes what each search has found, and moves those that must go on to the front. */
  private int compare(long[] entries, int[] searches, int count, long[] sought, int[] found) {
    int unfinished = 0;
    for (int i = 0; i < count; i++) {
      long entry = entries[i];
      int search = searches[i];
      int ifOther = (int) (-((entry ^ sought[search] << shift) >>> shift) >> 63);
      found[search] = rowOf(entry) | ifOther;
      entries[unfinished] = entry;
      searches[unfinished] = search;
      unfinished += ((int) entry & goesOn & ifOther) >>> (shift - 1);
    }
    return unfinished;
  }

  @Override
  IntStream firstRows(int slot) {
    return LongStream.iterate(
            heads[slot],
            entry -> entry != 0,
            entry -> (entry & goesOn) == 0 ? 0 : next[rowOf(entry)])
        .mapToInt(this::rowOf);
  }
}
