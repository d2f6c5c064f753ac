package planwalk.executor.trace;

import planwalk.executor.plan.Side;

/**
 * A kind of work that a node does. Each has its own allowance in the recording, so that a long
 * early one cannot crowd out those that follow.
 *
 * @param pass the pass of a sort, and otherwise 0
 */
public record Phase(Kind kind, Side side, int pass) {
  /** The work, and how many rows of it are kept. */
  public enum Kind {
    /** A run of the node, a round of a recursion, or a lookup in an index. */
    PLAIN(4000),
    RUN(4000),
    MERGE(800),
    SPLIT(1200),
    PAIR(4000),
    HOT_PAIR(2400),
    BLOCK(4000),
    LAST_BLOCK(1200),
    /** A stretch of keys in a merge join. */
    STRETCH(2400);

    final int allowance;

    Kind(int allowance) {
      this.allowance = allowance;
    }
  }

  /** A phase that is the same whichever side it works on. */
  public static Phase of(Kind kind) {
    return new Phase(kind, Side.LEFT, 0);
  }
}
