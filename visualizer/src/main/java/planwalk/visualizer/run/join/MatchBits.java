package planwalk.visualizer.run.join;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Row;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Bit;

/**
 * The bits by which a block loop remembers, from block to block, which inner rows have matched. A
 * row is known by its position, as each pass reads it afresh.
 */
final class MatchBits {
  /** More than any picture has room for. */
  private static final int MOST_SHOWN = 48;

  private final List<Bit> bits = new ArrayList<>();
  private boolean kept;
  private int position;

  /** Begins a new loop, which needs bits or does not. */
  void reset(boolean needed) {
    kept = needed;
    bits.clear();
    position = 0;
  }

  boolean areKept() {
    return kept;
  }

  void beginPass() {
    position = 0;
  }

  /** What tells the inner row that was noted last from the others, in every pass. */
  long identity(Row row) {
    return kept ? position : row.id();
  }

  void note(Chip row, Fate fate) {
    if (kept) {
      boolean set = fate.reason() == Fate.Reason.MATCH || fate.reason() == Fate.Reason.SECOND_MATCH;
      var bit = new Bit(row, set, fate.emission() == Fate.Emission.PADDED);
      if (position < bits.size()) {
        bits.set(position, bit);
      } else {
        bits.add(bit);
      }
      position++;
    }
  }

  /** The bits so far, or a stretch of them that includes the last one noted. */
  List<Bit> snapshot() {
    int start = Math.max(0, position - MOST_SHOWN);
    return List.copyOf(bits.subList(start, Math.min(bits.size(), start + MOST_SHOWN)));
  }
}
