package planwalk.planner.cost;

/**
 * What one way of running a join should cost. One side has M pages and m rows, and the other N and
 * n. A loop's M is its outer side. Where the sides count alike, M is the left one.
 */
public sealed interface JoinCost extends OperatorCost
    permits LoopCost, IndexCost, MergeCost, HashCost {
  Input held();

  Input streamed();

  /** The CPU's part, counted in rows looked up in a hash table. */
  Formula rowWork();

  /** Whether M stands for the held side in the page I/O. */
  default boolean holdsM(Memory memory) {
    return true;
  }

  default Formula heldPages() {
    return Formula.named("M", held().pages());
  }

  default Formula streamedPages() {
    return Formula.named("N", streamed().pages());
  }

  default Formula heldRows() {
    return Formula.named("m", held().rows());
  }

  default Formula streamedRows() {
    return Formula.named("n", streamed().rows());
  }
}
