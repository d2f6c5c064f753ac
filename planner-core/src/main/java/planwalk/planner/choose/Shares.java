package planwalk.planner.choose;

import planwalk.planner.logical.Plan;

/** How the workers share the rows of a plan's nodes. */
public interface Shares {
  /** There is one worker, and it has them all. */
  Shares NONE = new Shares() {};

  /** Among how many workers a node's rows are divided. */
  default int among(Plan node) {
    return 1;
  }

  /** Of how many shards only one is asked for this node's rows, though all have some. */
  default int oneShardOf(Plan node) {
    return 1;
  }

  /** How many workers each give all of its rows. */
  default int copies(Plan node) {
    return 1;
  }
}
