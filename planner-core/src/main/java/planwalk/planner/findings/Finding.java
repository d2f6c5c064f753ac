package planwalk.planner.findings;

import planwalk.executor.error.Span;
import planwalk.planner.logical.Plan;

/**
 * Something in a run that its author may not have meant.
 *
 * @param title a few words that name the place
 * @param sentence the measured facts, and what to do about them, in plain text
 * @param nodeId the node that it is about
 */
public record Finding(Kind kind, String title, String sentence, int nodeId, Span span) {
  /** Those that may mean a wrong answer come first, and those that only cost time last. */
  public enum Kind {
    NOT_IN_NULL,
    OUTER_TO_INNER,
    CROSS_JOIN,
    MULTIPLIED_ROWS,
    HOT_KEY,
    SPILL,
    ESTIMATE;

    public boolean changesTheAnswer() {
      return compareTo(MULTIPLIED_ROWS) <= 0;
    }
  }

  static Finding of(Kind kind, Plan node, String title, String sentence) {
    return new Finding(kind, title, sentence, node.id(), node.span());
  }
}
