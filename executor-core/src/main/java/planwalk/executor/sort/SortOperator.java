package planwalk.executor.sort;

import java.util.Optional;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;

/** ORDER BY: an {@link ExternalSort} of its whole input. */
public final class SortOperator implements Operator {
  private final PhysicalPlan.Sort node;
  private final Operator input;
  private final Optional<Integer> first;
  private final Execution execution;
  private final OperatorMemory memory;

  /** The reader may want only so many first rows. */
  public SortOperator(
      PhysicalPlan.Sort node, Operator input, Optional<Integer> first, Execution execution) {
    this.node = node;
    this.input = input;
    this.first = first;
    this.execution = execution;
    this.memory = execution.memoryFor("the sort");
  }

  @Override
  public void run(Sink sink) {
    try (ExternalSort sort = new ExternalSort(node, Side.LEFT, node.keys(), memory, execution)) {
      first.ifPresent(rows -> sort.needOnlyFirst(rows, 0));
      input.run(() -> sort::add);
      if (sort.runCount() == 0) {
        Ordered rows = sort.sortedInMemory();
        PageSource.push(
            execution, rows.size(), (from, count) -> rows.page((int) from, count), sink);
      } else {
        Lane out = sink.open();
        sort.sorted().drainTo(out::accept);
        out.close();
      }
    }
  }
}
