package planwalk.executor.join.loop;

import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.CandidateFinder;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.join.range.SortedSearch;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;

/**
 * The nested loop joins: a {@link BlockLoop} in which every inner row meets every row of each block
 * of the outer side. They need no equality, so they can serve any condition. The simple one has
 * blocks of one row, and so costs M + m × N pages.
 */
public record NestedLoopJoin(JoinSteps join, Operator outer, Operator inner) implements Operator {
  @Override
  public void run(Sink sink) {
    boolean simple = join.node.method() instanceof JoinMethod.NestedLoop;
    Frames frames = simple ? join.newFrames(1) : join.newFrames();
    boolean innerIsTable = join.node.input(join.streamed) instanceof PhysicalPlan.Scan;
    BlockLoop.Search search = (rows, _) -> search(rows, frames);
    new BlockLoop(join, frames, inner, innerIsTable, BuildFacts.EMPTY, search).run(outer, sink);
  }

  private CandidateFinder search(KeyedRows block, Frames frames) {
    AllPairs loops = new AllPairs(block);
    return join.node.spec().keys().isEmpty()
        ? SortedSearch.of(loops, block, join, frames).orElse(loops)
        : loops;
  }
}
