package planwalk.executor.join;

import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Event;

/** The part of a join that is its algorithm: it finds the pairs that are worth comparing. */
@FunctionalInterface
public interface CandidateFinder {
  /** Offers the probe every pair of one of its rows and a held row that might match. */
  void findCandidates(Probe probe);

  /** For a picture, the slot that a streamed row searches, if the algorithm has slots. */
  default Event.@Nullable Slot slotOf(KeyedRows streamed, int row) {
    return null;
  }
}
