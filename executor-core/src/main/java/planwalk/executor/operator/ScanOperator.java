package planwalk.executor.operator;

import planwalk.executor.joinfilter.Sieve;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;
import planwalk.executor.table.Table;

/** Reads a table a page at a time, counts each page, and drops what join filters rule out. */
public record ScanOperator(PhysicalPlan.Scan node, Execution execution) implements Operator {
  @Override
  public void run(Sink sink) {
    int[] columns = Positions.of(node.columns());
    Table table = execution.local(node.table());
    Sieve sieve = execution.joinFilters().sieveFor(node, table, execution.meters());
    if (sieve.isEmpty()) {
      PageSource.push(
          execution, table.rowCount(), (from, count) -> read(table, columns, from, count), sink);
      return;
    }
    PageSource.Feed sifted =
        (from, count, lane) -> {
          countPages(count);
          table.pieces(columns, (int) from, count).forEach(it -> lane.accept(sieve.apply(it)));
        };
    PageSource.pushMorsels(execution, table.rowCount(), sifted, sink);
  }

  private Page read(Table table, int[] columns, long from, int count) {
    countPages(count);
    return table.rows(columns, (int) from, count);
  }

  private void countPages(int rows) {
    int pageRows = execution.options().rowsPerPage();
    for (int at = 0; at < rows; at += pageRows) {
      execution.meters().tablePageRead(node.id(), Math.min(pageRows, rows - at));
    }
  }
}
