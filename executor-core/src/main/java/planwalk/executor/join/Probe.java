package planwalk.executor.join;

import java.util.Arrays;
import java.util.function.Consumer;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Lane;

/**
 * One streamed page meeting one block. It batches the candidates that the algorithm offers, so that
 * the {@link Matcher} can judge them a column at a time.
 */
public final class Probe {
  private static final int BATCH = 2048;

  private final Matcher matcher;
  private final Block block;
  private final KeyedRows rows;
  private final MatchBits bits;
  private final Lane out;
  private final Consumer<Pairs> onMatches;
  private final boolean oneMatchDecidesStreamed;
  private final boolean oneMatchDecidesHeld;
  private final int[] streamed;
  private final int[] held;
  private int count;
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
    int capacity = Math.clamp((long) rows.size() * block.rows().size(), 1, BATCH);
    this.streamed = new int[capacity];
    this.held = new int[capacity];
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
  }

  /** Whether further matches would make no difference to a streamed row. */
  public boolean isDecided(int streamedRow) {
    return oneMatchDecidesStreamed
        && (bits.matched()[streamedRow] || (nullDecides && bits.unknown()[streamedRow]));
  }

  public boolean isHeldRowDecided(int heldRow) {
    return oneMatchDecidesHeld && block.bits().matched()[heldRow];
  }

  public void offer(int streamedRow, int heldRow) {
    streamed[count] = streamedRow;
    held[count] = heldRow;
    if (++count == streamed.length) {
      compareCandidates();
    }
  }

  /** Judges the candidates offered so far. */
  public void compareCandidates() {
    if (count > 0) {
      checkRunning();
      Pairs candidates = new Pairs(Arrays.copyOf(streamed, count), Arrays.copyOf(held, count));
      count = 0;
      Pairs matches = matcher.judge(candidates, rows, bits, block);
      onMatches.accept(matches);
      matcher.emit(matches, rows, bits, block, out);
    }
  }

  public void checkRunning() {
    matcher.execution().checkRunning();
  }
}
