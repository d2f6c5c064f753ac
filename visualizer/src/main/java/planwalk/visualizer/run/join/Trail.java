package planwalk.visualizer.run.join;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.story.Narration;

/**
 * Where a search went, in the terms of its algorithm.
 *
 * @param place the slot that it searched
 * @param hit leads up to "matches …", if it found a match
 * @param miss says why there is none, if it did not
 * @param remark the comparison in a few characters, such as {@code 21 ≠ 5}
 */
record Trail(OptionalInt place, @Nullable Narration hit, @Nullable Narration miss, String remark) {
  static final Trail NONE = new Trail(OptionalInt.empty(), null, null, "");

  /** Puts a search on the join's desk, and describes it. */
  @FunctionalInterface
  interface Finder {
    Trail follow(Event.Lookup lookup, Chip row, Chips matches);

    /** Brings into view a held row that is being settled. */
    default void reveal(Row row) {}
  }

  static String matches(Chips matches) {
    return matches.count() == 1 ? "1 match" : Words.number(matches.count()) + " matches";
  }
}
