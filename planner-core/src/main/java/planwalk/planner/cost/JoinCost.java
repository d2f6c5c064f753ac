package planwalk.planner.cost;

/**
 * What one way of running a join should cost. The held side has M pages and m rows, the streamed
 * side N and n.
 */
public sealed interface JoinCost extends OperatorCost
    permits LoopCost, IndexCost, MergeCost, HashCost {
  Input held();

  Input streamed();

  /** The CPU's part, counted in rows looked up in a hash table. */
  Formula rowWork();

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
