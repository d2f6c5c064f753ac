package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Probe;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Profiler;
import planwalk.executor.type.Type;

/**
 * A chained hash table in two arrays: the first row of each slot, and the next row of each row. It
 * is sized once the rows have been counted, so it never grows. A row with a NULL key is in no
 * chain.
 */
final class HashTable implements CandidateFinder {
  /** A link is a row plus one, so that a new array is all ends. */
  private static final int END = 0;

  /** Past this many candidates, a chain is long enough to be worth shortening. */
  private static final int LONG_CHAIN = 16;

  private final KeyedRows rows;
  private final Slots slots;
  private final long[] codes;
  private final int[] heads;
  private final int[] next;

  HashTable(KeyedRows rows, Slots slots) {
    this.rows = rows;
    this.slots = slots;
    this.codes = rows.codes();
    this.heads = new int[slots.count()];
    this.next = new int[rows.size()];
    int[] slotOf = slots.of(codes);
    for (int row = rows.size() - 1; row >= 0; row--) { // backwards, so that chains run forwards
      if (!rows.hasNullKey(row)) {
        next[row] = heads[slotOf[row]];
        heads[slotOf[row]] = row + 1;
      }
    }
  }

  @Override
  public void findCandidates(Probe probe) {
    findCandidates(probe, probe.rows());
  }

  /**
   * Fetches the head of every row's chain first, so that the cache misses overlap, and then walks
   * the chains. Where one match is enough it offers one candidate a row, then two, and so on.
   */
  void findCandidates(Probe probe, KeyedRows page) {
    int[] links = slots.of(page.codes());
    int[] searching = new int[page.size()];
    int count = 0;
    for (int row = 0; row < links.length; row++) {
      links[row] = page.hasNullKey(row) ? END : heads[links[row]];
      searching[count] = row;
      count += links[row] == END ? 0 : 1;
    }
    for (long quota = probe.stopsAtFirstMatch() ? 1 : Integer.MAX_VALUE; count > 0; quota *= 2) {
      int unfinished = 0;
      for (int i = 0; i < count; i++) {
        int row = searching[i];
        links[row] =
            probe.isDecided(row) ? END : walk(probe, row, page.codes()[row], links[row], quota);
        searching[unfinished] = row;
        unfinished += links[row] == END ? 0 : 1;
      }
      probe.compareCandidates();
      count = unfinished;
    }
  }

  /** Offers up to {@code quota} rows of a chain, and returns the link to go on from. */
  private int walk(Probe probe, int streamed, long code, int link, long quota) {
    for (int offered = 0; link != END && offered < quota; ) {
      int held = link - 1;
      if (codes[held] == code) {
        probe.offer(streamed, held);
        if (++offered >= LONG_CHAIN) {
          unlinkDecided(probe, held);
        }
      }
      link = next[held];
    }
    return link;
  }

  /**
   * Drops the rows after this one that need no further match, or a semi join on a hot key would be
   * quadratic. Threads may race here, but whichever link wins skips only such rows.
   */
  private void unlinkDecided(Probe probe, int row) {
    int link = next[row];
    while (link != END && probe.isHeldRowDecided(link - 1)) {
      link = next[link - 1];
      next[row] = link;
    }
  }

  Slots slots() {
    return slots;
  }

  KeyedRows rows() {
    return rows;
  }

  boolean isUsed(int slot) {
    return heads[slot] != END;
  }

  @Override
  public Event.@Nullable Slot slotOf(KeyedRows streamed, int row) {
    long[] code = {streamed.codes()[row]};
    return streamed.hasNullKey(row) ? null : describe(slots.of(code)[0]);
  }

  /** Measures the chains of evenly spaced rows, so that a long chain cannot be missed. */
  Profiler.ChainSample sampleChains(int most) {
    int count = Math.min(most, rows.size());
    long[] sampled =
        IntStream.range(0, count)
            .map(i -> (int) ((long) i * rows.size() / count))
            .filter(row -> !rows.hasNullKey(row))
            .mapToLong(row -> codes[row])
            .toArray();
    int[] sorted = slots.of(sampled);
    Arrays.sort(sorted);
    int[] lengths = new int[sorted.length];
    for (int i = 0; i < sorted.length; i++) {
      lengths[i] = i > 0 && sorted[i] == sorted[i - 1] ? lengths[i - 1] : chainLength(sorted[i]);
    }
    return new Profiler.ChainSample(lengths, rows.size());
  }

  private int chainLength(int slot) {
    int length = 0;
    for (int link = heads[slot]; link != END; link = next[link - 1]) {
      length++;
    }
    return length;
  }

  /** A slot and its chain, for a picture. */
  Event.Slot describe(int slot) {
    return new Event.Slot(slot, rows.sample(chain(slot)));
  }

  long chainedRows() {
    return IntStream.range(0, heads.length).mapToLong(this::chainLength).sum();
  }

  /** Every chain, slot by slot, with the slot's number before each row. */
  List<Page> chains() {
    int[] order = IntStream.range(0, heads.length).flatMap(this::chain).toArray();
    int[] slotOf = slots.of(codes);
    long[] numbers = Arrays.stream(order).mapToLong(row -> slotOf[row]).toArray();
    return List.of(
        Page.of(new LongVector(Type.BIGINT, numbers, null)).beside(rows.rows().select(order)));
  }

  private IntStream chain(int slot) {
    return IntStream.iterate(heads[slot], link -> link != END, link -> next[link - 1])
        .map(link -> link - 1);
  }
}
