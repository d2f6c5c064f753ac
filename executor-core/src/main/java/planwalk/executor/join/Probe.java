package planwalk.executor.join;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Lane;

/**
 * One streamed page meeting one block. It batches the candidates that the algorithm offers, so that
 * the {@link Matcher} can judge them a column at a time.
 */
public final class Probe {
  private static final int BATCH = 2048;
  private static final int[] NONE = {};

  private final Matcher matcher;
  private final Block block;
  private final KeyedRows rows;
  private final MatchBits bits;
  private final Lane out;
  private final Consumer<Pairs> onMatches;
  private final boolean oneMatchDecidesStreamed;
  private final boolean oneMatchDecidesHeld;
  private final int capacity;
  private int[] streamed = NONE;
  private int[] held = NONE;
  private int count;
  private long offered;

  /** From {@link #firstPlace} on, {@link #held} has places in this list, and not yet rows. */
  private int @Nullable [] list;

  private int firstPlace;
  private boolean keysAreEqual;
  private boolean keysIncludeTest;
  private boolean nullDecides;

  public Probe(
      Matcher matcher,
      Block block,
      KeyedRows rows,
      MatchBits bits,
      Lane out,
      Consumer<Pairs> onMatches) {
    this.matcher = matcher;
    this.block = block;
    this.rows = rows;
    this.bits = bits;
    this.out = out;
    this.onMatches = onMatches;
    boolean presenceOnly = !matcher.kind().emitsPairs();
    this.oneMatchDecidesStreamed = presenceOnly && matcher.heldSide() == Side.RIGHT;
    this.oneMatchDecidesHeld = presenceOnly && matcher.heldSide() == Side.LEFT;
    this.keysAreEqual = rows.exact() && block.rows().exact();
    this.capacity = Math.clamp((long) rows.size() * block.rows().size(), 1, BATCH);
  }

  /** Finds the page's matches, sets the match bits of both sides, and emits any pairs. */
  public void run() {
    block.finder().findCandidates(this);
    compareCandidates();
  }

  public KeyedRows rows() {
    return rows;
  }

  public boolean stopsAtFirstMatch() {
    return oneMatchDecidesStreamed;
  }

  /** Whether a streamed row needs only one candidate, provided that their keys are equal. */
  public boolean oneEqualKeyDecides() {
    return oneMatchDecidesStreamed && matcher.spec().needsOnlyPresence();
  }

  /** Says that no later candidate can make a mark TRUE, so that one which makes it NULL will do. */
  public void settleForNull() {
    nullDecides = true;
    keysIncludeTest = false;
  }

  /** Says that until then, the keys of the search include the whole of a mark's test. */
  public void searchOnTest() {
    keysIncludeTest = true;
  }

  /** Whether further matches would make no difference to a streamed row. */
  public boolean isDecided(int streamedRow) {
    return oneMatchDecidesStreamed
        && (bits.matched()[streamedRow] || (nullDecides && bits.unknown()[streamedRow]));
  }

  /** These pairs, without those whose streamed rows are decided. */
  public Pairs undecided(Pairs pairs) {
    if (!oneMatchDecidesStreamed) {
      return pairs;
    }
    int[] open = new int[pairs.size()];
    int found = 0;
    for (int pair = 0; pair < open.length; pair++) {
      open[found] = pair;
      found += isDecided(pairs.streamed()[pair]) ? 0 : 1;
    }
    return pairs.keep(Positions.trim(open, found));
  }

  /** Whether a held row needs only one match. */
  public boolean decidesHeldRows() {
    return oneMatchDecidesHeld;
  }

  public boolean isHeldRowDecided(int heldRow) {
    return oneMatchDecidesHeld && block.bits().matched()[heldRow];
  }

  /** Says whether the candidates from now on are sure to have equal keys, or only equal codes. */
  public void vouchForKeys(boolean areEqual) {
    keysAreEqual = areEqual;
  }

  public void offer(int streamedRow, int heldRow) {
    makeRoom(null);
    streamed[count] = streamedRow;
    held[count] = heldRow;
    if (++count == capacity) {
      compareCandidates();
    }
  }

  /** Offers the held rows at some places of a list or, with no list, the rows of those numbers. */
  public void offerRange(int streamedRow, int @Nullable [] heldRows, int from, int to) {
    while (from < to) {
      makeRoom(heldRows);
      int at = count;
      int length = Math.min(to - from, capacity - at);
      fill(streamedRow, from, at, length);
      from += length;
      count = at + length;
      if (count == capacity) {
        compareCandidates();
      }
    }
  }

  private void fill(int streamedRow, int from, int at, int length) {
    for (int i = 0; i < length; i++) {
      streamed[at + i] = streamedRow;
      held[at + i] = from + i;
    }
  }

  /** Looks up the places noted so far all at once, so that the cache misses overlap. */
  private void placesToRows() {
    int[] rowAt = list;
    for (int i = firstPlace; rowAt != null && i < count; i++) {
      held[i] = rowAt[held[i]];
    }
    firstPlace = count;
  }

  @SuppressWarnings("ReferenceEquality") // an equal list would do, but is not worth comparing
  private void makeRoom(int @Nullable [] heldRows) {
    if (heldRows != list) {
      placesToRows();
      list = heldRows;
    }
    if (streamed.length == 0) {
      streamed = new int[capacity];
      held = new int[capacity];
    }
  }

  /** Judges a whole batch at once. Its lists must not be written to afterwards. */
  public void offerAll(Pairs candidates) {
    compareCandidates();
    if (candidates.size() > 0) {
      checkRunning();
      offered += candidates.size();
      Pairs equal =
          keysAreEqual
              ? candidates
              : candidates.keep(
                  KeyEquality.positions(candidates, rows.keys(), block.rows().keys()));
      Pairs matches = matcher.judge(equal, keysAreEqual && keysIncludeTest, rows, bits, block);
      onMatches.accept(matches);
      matcher.emit(matches, rows, bits, block, out);
    }
  }

  /** Judges the candidates offered so far. */
  public void compareCandidates() {
    if (count > 0) {
      placesToRows();
      Pairs batch = new Pairs(Positions.trim(streamed, count), Positions.trim(held, count));
      if (count == capacity) { // the output may keep these lists
        streamed = NONE;
        held = NONE;
      }
      count = 0;
      firstPlace = 0;
      offerAll(batch);
    }
  }

  /** How many candidates have been judged. */
  public long candidates() {
    return offered;
  }

  public void checkRunning() {
    matcher.execution().checkRunning();
  }
}
