package planwalk.executor.window;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.sort.ExternalSort;
import planwalk.executor.trace.Store;

/**
 * Sorts its input by partition and order, and then gives it out page by page with the calls' values
 * beside it.
 *
 * <p>No partition is ever held. A call that needs other rows asks for their pages, and since frames
 * only move forwards, it reads each page a few times at most. A page of many small partitions is
 * worked on as a whole, just like a page from the middle of a huge one.
 */
public final class WindowOperator implements Operator {
  private final PhysicalPlan.Window node;
  private final Operator input;
  private final Execution execution;
  private final OperatorMemory memory;
  private final List<SortKey> keys = new ArrayList<>();

  public WindowOperator(PhysicalPlan.Window node, Operator input, Execution execution) {
    this.node = node;
    this.input = input;
    this.execution = execution;
    this.memory = execution.memoryFor("the window");
    node.partition().forEach(key -> keys.add(new SortKey(key, false, false)));
    keys.addAll(node.order());
  }

  @Override
  public void run(Sink sink) {
    try (ExternalSort sort = new ExternalSort(node, Side.LEFT, keys, memory, execution);
        SortedRows rows = new SortedRows(memory, execution)) {
      Sink intoSort = () -> sort::add;
      input.run(keys.isEmpty() ? intoSort.inOrder() : intoSort);
      rows.takeFrom(
          sort, new Store(node.id(), Store.Kind.SPILL_FILE, "Sorted rows", node.input().fields()));
      emit(rows, sink.open());
    }
  }

  private void emit(SortedRows rows, Lane out) {
    Runs partitions = new Runs(node.partition(), rows, execution);
    Runs peers = new Runs(keys.stream().map(SortKey::value).toList(), rows, execution);
    List<WindowColumn> columns =
        node.calls().stream()
            .map(call -> WindowColumn.of(call, node.order(), rows, execution))
            .toList();
    for (int number = 0; number < rows.pageCount(); number++) {
      Page page = rows.page(number);
      partitions.moveTo(number, page);
      peers.moveTo(number, page);
      Current current = new Current(page, rows.firstRowOf(number), partitions, peers);
      List<Vector> values = columns.stream().map(column -> column.valuesFor(current)).toList();
      out.accept(page.beside(Page.of(page.size(), values)));
    }
    out.close();
  }
}
