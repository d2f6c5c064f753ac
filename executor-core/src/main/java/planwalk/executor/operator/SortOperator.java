package planwalk.executor.operator;

import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageCollector;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Projection;
import planwalk.executor.runtime.Sink;

/**
 * Collects its whole input, sorts the rows' positions, and gives the rows in that order. Equal rows
 * keep their order. It does not spill, so its input must fit the memory limit.
 */
public final class SortOperator implements Operator {
  private final PhysicalPlan.Sort node;
  private final Operator input;
  private final Execution execution;
  private final Projection keys;

  public SortOperator(PhysicalPlan.Sort node, Operator input, Execution execution) {
    this.node = node;
    this.input = input;
    this.execution = execution;
    this.keys = new Projection(node.keys().stream().map(SortKey::value).toList(), execution);
  }

  @Override
  public void run(Sink sink) {
    try (Reservation memory = execution.reserve("the sort")) {
      Page rows = Page.concat(node.types(), PageCollector.collect(input, memory));
      memory.grow(2L * Integer.BYTES * rows.size());
      execution.meters().framesHeld(execution.options().pagesFor(rows.size()));
      int[] order = new RowSorter(keys.apply(rows), node.keys(), execution).sortedPositions();
      PageSource.push(execution, rows.select(order), sink);
    }
  }
}
