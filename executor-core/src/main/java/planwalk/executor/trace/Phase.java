package planwalk.executor.trace;

import planwalk.executor.plan.Side;

/**
 * A kind of work that a node does. Each has its own allowance in the recording, so that a long
 * early one cannot crowd out those that follow.
 *
 * @param pass the pass of a sort, and otherwise 0
 */
public record Phase(Kind kind, Side side, int pass) {
  /** The work. */
  public enum Kind {
    /** A run of the node, a round of a recursion, or a lookup in an index. */
    PLAIN,
    RUN,
    MERGE,
    SPLIT,
    PAIR,
    HOT_PAIR,
    BLOCK,
    LAST_BLOCK,
    /** A stretch of keys in a merge join. */
    STRETCH
  }

  /** A phase that is the same whichever side it works on. */
  public static Phase of(Kind kind) {
    return new Phase(kind, Side.LEFT, 0);
  }
}
