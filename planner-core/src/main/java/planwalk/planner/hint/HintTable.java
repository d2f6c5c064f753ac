package planwalk.planner.hint;

import java.util.Set;

/** An input that a hint names. */
public sealed interface HintTable {
  /** As the hint has it. */
  String name();

  /** An item of a FROM clause, and the leaves that it reads: more than one if it is a query. */
  record Named(String name, Set<Integer> leaves) implements HintTable {}

  /**
   * A leaf of the rewritten plan by its id, such as {@code domain#12}. It is for what has no name,
   * or shares one.
   */
  record Numbered(String label, int id) implements HintTable {
    @Override
    public String name() {
      return label + "#" + id;
    }
  }
}
