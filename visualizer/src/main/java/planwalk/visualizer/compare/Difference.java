package planwalk.visualizer.compare;

import java.util.Optional;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.tree.Change;

/**
 * One way in which two plans differ.
 *
 * @param inA the node of the first plan that it is about, if that plan has one
 * @param sentence with emphasis marked as {@code **bold**}
 */
record Difference(Kind kind, Optional<Outline> inA, Optional<Outline> inB, String sentence) {
  /** From the kind that tends to matter most. */
  enum Kind {
    ORDER("Join order", "join order", Change.OTHER_ORDER),
    ALGORITHM("Algorithm", "algorithm", Change.OTHER_ALGORITHM),
    HELD_SIDE("Held side", "which input is held", Change.OTHER_SIDE),
    ONLY_IN_ONE("Only in one", "which nodes they have", Change.ONLY_HERE),
    PLACE("Place", "where a filter stands", Change.OTHER_PLACE),
    DETAIL("Details", "what a node computes", Change.OTHER_DETAIL);

    final String label;
    final String phrase;
    final Change change;

    Kind(String label, String phrase, Change change) {
      this.label = label;
      this.phrase = phrase;
      this.change = change;
    }
  }
}
