package planwalk.executor.join;

import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * The block nested loop join: a {@link BlockLoop} in which every inner row meets every row of each
 * block of the outer side. It needs no equality, so it can serve any condition.
 */
public final class BlockNestedLoopJoin implements Operator {
  private final JoinSteps join;
  private final Operator outer;
  private final Operator inner;
  private final boolean innerIsTable;

  public BlockNestedLoopJoin(
      PhysicalPlan.Join node, Operator outer, Operator inner, Execution execution) {
    this.join = new JoinSteps(node, execution);
    this.outer = outer;
    this.inner = inner;
    this.innerIsTable = node.input(join.streamed) instanceof PhysicalPlan.Scan;
  }

  @Override
  public void run(Sink sink) {
    new BlockLoop(join, inner, innerIsTable, BuildFacts.EMPTY, this::block).run(outer, sink);
  }

  private Block block(KeyedRows rows, BuildFacts facts) {
    return new Block(rows, join.matcher.newBits(join.held, rows.size()), new AllPairs(rows), facts);
  }
}
