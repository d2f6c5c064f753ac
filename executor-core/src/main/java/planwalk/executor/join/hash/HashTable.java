package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.Pairs;
import planwalk.executor.join.Probe;
import planwalk.executor.join.range.KeySearch;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Frames;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Event;

/**
 * The hash table of a join. A search has three steps:
 *
 * <ol>
 *   <li>The key becomes one number, its code: itself, its {@link KeyPacking packed} columns, or a
 *       hash.
 *   <li>The code leads to a {@link Slots slot}, whose {@link KeyDirectory entry} has the first row
 *       with that code.
 *   <li>If keys repeat, that row stands for a {@link KeyGroups group}.
 * </ol>
 */
final class HashTable implements KeySearch {
  /** A smaller table has too few collisions and cache misses for its codes to matter. */
  private static final int FEWEST_ROWS_FOR_OWN_CODES = 64;

  /** What a smaller table saves is not worth a line in a plan. */
  private static final int FEWEST_ROWS_TO_REPORT = 4096;

  /** Fewer rows stay in the cache, wherever each of them lies. */
  private static final int FEWEST_ROWS_TO_REORDER = 1 << 15;

  private static final int FEWEST_ROWS_PER_KEY_TO_REORDER = 3;

  private final JoinSteps join;
  private final Frames frames;
  private final @Nullable KeyPacking packing;
  private final boolean hashesQuickly;
  private final KeyDirectory directory;
  private final @Nullable MissFilter misses;
  private final GroupProof proof = new GroupProof();
  private KeyedRows rows;
  private boolean reordered;
  private volatile @Nullable KeyGroups groups;

  /** The shortcuts may need more bytes than a plain table, and ask the rows' frames for them. */
  HashTable(KeyedRows rows, Spread spread, JoinSteps join, Frames frames) {
    this.rows = rows;
    this.join = join;
    this.frames = frames;
    Jobs jobs = CrewJobs.forRows(join.execution, rows.size());
    boolean shortcuts = join.execution.options().shortcuts();
    boolean ownCodes = shortcuts && !spread.modulo() && rows.size() >= FEWEST_ROWS_FOR_OWN_CODES;
    this.packing = ownCodes ? KeyPacking.of(rows, jobs) : null;
    this.hashesQuickly = ownCodes && packing == null && !rows.exact();
    long[] codes = codesOf(rows, jobs);
    Slots slots;
    if (spread.modulo()) {
      slots = Slots.modulo(rows.size(), spread);
    } else if (shortcuts && (packing != null || rows.exact())) {
      KeyRange range = KeyRange.of(codes, rows.nullKeys(), jobs);
      slots = Slots.forNumbers(codes, rows.nullKeys(), range, frames::tryGrow);
    } else {
      slots = Slots.mixed(rows.size());
    }
    this.directory = KeyDirectory.of(codes, rows.nullKeys(), slots, jobs);
    this.misses = shortcuts ? MissFilter.of(codes, rows.nullKeys(), slots, frames::tryGrow) : null;
  }

  /**
   * Moves the rows of each key next to each other, if keys repeat enough to repay the copy. A probe
   * then reads its matches' columns in order. {@link #rows} has them from then on.
   */
  void bringKeysTogether(long bytesPerRow) {
    KeyGroups byKey = rows.size() < FEWEST_ROWS_TO_REORDER ? null : groups();
    int[] order = byKey == null ? null : byKey.order();
    if (byKey != null
        && order != null
        && rows.size() / byKey.keyCount() >= FEWEST_ROWS_PER_KEY_TO_REORDER
        && frames.tryGrow(rows.size() * bytesPerRow)) {
      rows = rows.reordered(order, CrewJobs.forRows(join.execution, rows.size()));
      groups = byKey.reordered();
      reordered = true;
    }
  }

  @Override
  public void findCandidates(Probe probe) {
    findCandidates(probe, probe.rows());
  }

  void findCandidates(Probe probe, KeyedRows page) {
    boolean exact = provesEquality(page);
    probe.vouchForKeys(exact);
    Pairs found = probe.undecided(firstRows(page));
    if (directory.repeats() == null) {
      probe.offerAll(found);
      return;
    }
    int tried = 0;
    if (probe.stopsAtFirstMatch() && !reordered) { // often the first rows decide, with no grouping
      probe.offerAll(found);
      found = probe.undecided(found);
      tried = 1;
    }
    KeyGroups byKey = found.size() == 0 ? null : groups();
    if (byKey != null) {
      offerGroups(byKey, found, tried, exact, probe, page);
    }
  }

  /** Whether the codes that the directory finds equal are sure to be of equal keys. */
  private boolean provesEquality(KeyedRows page) {
    return !(slots() instanceof Slots.Modulo)
        && (packing == null
            ? rows.exact() && page.exact()
            : KeyPacking.isWholeNumbers(page.keys()));
  }

  private void offerGroups(
      KeyGroups byKey, Pairs found, int tried, boolean exact, Probe probe, KeyedRows page) {
    boolean byFirstRow = !exact && proof.holds();
    Pairs sure = byFirstRow ? GroupProof.confirm(found, page.keys(), byKey, rows.keys()) : found;
    probe.vouchForKeys(exact || byFirstRow);
    long before = probe.candidates();
    byKey.offer(sure, tried, probe);
    long pairs = probe.candidates() - before;
    if (byFirstRow) {
      saved(Shortcut.ONE_CHECK_A_KEY, found.size(), pairs);
    } else if (hashesQuickly) {
      proof.note(pairs - found.size(), byKey, rows.keys());
    }
    if (reordered) {
      saved(Shortcut.KEYS_TOGETHER, sure.size(), pairs);
    }
  }

  @Override
  public long[] firstRowsOfHeld() {
    int[] repeats = directory.repeats();
    long[] firsts = new long[rows.size()];
    Arrays.setAll(firsts, row -> repeats == null ? row : KeyGroups.first(repeats, row));
    return firsts;
  }

  @Override
  public int rowsPerKey() {
    KeyGroups byKey = groups();
    if (byKey == null) {
      return 1;
    }
    // Each row with a NULL key counts there as a key of its own.
    int keyed = rows.keyedCount();
    return keyed / (byKey.keyCount() - (rows.size() - keyed));
  }

  @Override
  public Pairs firstRows(KeyedRows page) {
    long[] codes = codesOf(page, Jobs.ONE_BY_ONE);
    int[] passed = misses == null ? null : misses.select(codes, page.nullKeys());
    int[] sought = passed == null ? slots().worthSeeking(codes, page.nullKeys()) : passed;
    Pairs found = directory.find(codes, sought);
    if (misses != null) {
      misses.note(codes.length, found.size());
    }
    if (passed != null) {
      saved(Shortcut.MISS_FILTER, passed.length, codes.length);
    }
    if (slots().onePerKey()) {
      saved(
          slots() instanceof Slots.Dense ? Shortcut.DENSE_KEYS : Shortcut.RANKED_KEYS,
          0,
          found.size());
    }
    if (packing != null) {
      saved(Shortcut.PACKED_KEY, 0, (long) found.size() * packing.digits().size());
    }
    return found;
  }

  private long[] codesOf(KeyedRows some, Jobs jobs) {
    if (packing != null) {
      return packing.codes(some.keys(), jobs);
    }
    return hashesQuickly ? QuickHash.codes(some.keys(), jobs) : some.codes(jobs);
  }

  private void saved(Shortcut shortcut, long done, long without) {
    if (rows.size() >= FEWEST_ROWS_TO_REPORT) {
      join.execution.meters().saved(join.node.id(), shortcut, done, without);
    }
  }

  /** The rows of each key, listed when first needed, or null if no key has two. */
  @Nullable KeyGroups groups() {
    int[] repeats = directory.repeats();
    if (repeats != null && groups == null) {
      synchronized (this) {
        groups = groups == null ? KeyGroups.of(repeats) : groups;
      }
    }
    return groups;
  }

  Slots slots() {
    return directory.slots;
  }

  KeyedRows rows() {
    return rows;
  }

  /** How a key finds its slot. */
  String formula() {
    return packing != null ? slots().formula().replace("key", "packed key") : slots().formula();
  }

  int slotOfRow(KeyedRows some, int row) {
    Page key = some.keys().select(new int[] {row});
    return slots().of(codesOf(new KeyedRows(key, key, null, false), Jobs.ONE_BY_ONE)[0]);
  }

  /** The first row of each code in a slot. */
  IntStream firstRowsIn(int slot) {
    return directory.firstRows(slot);
  }

  @Override
  public Event.@Nullable Slot slotOf(KeyedRows streamed, int row) {
    return new ChainView(this).searchedBy(streamed, row);
  }
}
