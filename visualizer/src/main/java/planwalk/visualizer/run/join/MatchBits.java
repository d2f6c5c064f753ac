package planwalk.visualizer.run.join;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Fate;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Bit;

/** The bits by which a block loop remembers, from block to block, which inner rows have matched. */
final class MatchBits {
  /** More than any picture has room for. */
  private static final int MOST_SHOWN = 48;

  private final Map<Long, Bit> bits = new LinkedHashMap<>();
  private boolean kept;

  /** Begins a new loop, which needs bits or does not. */
  void reset(boolean needed) {
    kept = needed;
    bits.clear();
  }

  boolean areKept() {
    return kept;
  }

  void forget() {
    bits.clear();
  }

  void note(Chip row, Fate fate) {
    if (kept) {
      boolean set = fate.reason() == Fate.Reason.MATCH;
      bits.put(row.id(), new Bit(row, set, fate.emission() == Fate.Emission.PADDED));
    }
  }

  /** The bits so far, or a stretch of them that includes this row's. */
  List<Bit> around(@Nullable Chip row) {
    List<Bit> all = List.copyOf(bits.values());
    int at = row == null ? 0 : all.stream().map(Bit::row).toList().indexOf(row);
    int start = Math.max(0, at - MOST_SHOWN + 1);
    return List.copyOf(all.subList(start, Math.min(all.size(), start + MOST_SHOWN)));
  }
}
