package planwalk.executor.operator;

import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;
import planwalk.executor.table.Table;

/** Reads a table a page at a time, and counts each page. */
public record ScanOperator(PhysicalPlan.Scan node, Execution execution) implements Operator {
  @Override
  public void run(Sink sink) {
    int[] columns = Positions.of(node.columns());
    Table table = execution.local(node.table());
    PageSource.push(
        execution, table.rowCount(), (from, count) -> read(table, columns, from, count), sink);
  }

  private Page read(Table table, int[] columns, long from, int count) {
    execution.meters().tablePageRead(node.id(), count);
    return table.rows(columns, (int) from, count);
  }
}
