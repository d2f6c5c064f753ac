package planwalk.executor.join.loop;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.index.BPlusTree;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Metered;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.table.Table;
import planwalk.executor.trace.Event;
import planwalk.executor.watch.Sampler;

/**
 * The index nested loop join. For each outer row it descends a B+-tree on the inner table, and
 * reads the data pages that the matching entries point to: M + m × (descent + data pages). As in
 * the textbook no page stays cached, not even the root. A NULL key is never looked up.
 */
public final class IndexNestedLoopJoin implements Operator {
  private static final int KEYS_SHOWN = 12;

  private final JoinSteps join;
  private final JoinMethod.IndexNestedLoop method;
  private final Operator outer;
  private final PhysicalPlan.Scan inner;
  private final Table table;
  private final int[] innerColumns;
  private final int rowsPerPage;

  public IndexNestedLoopJoin(JoinSteps join, JoinMethod.IndexNestedLoop method, Operator outer) {
    this.join = join;
    this.method = method;
    this.outer = outer;
    this.inner = (PhysicalPlan.Scan) join.node.input(join.streamed);
    this.table = join.execution.local(inner.table());
    this.innerColumns = Positions.of(inner.columns());
    this.rowsPerPage = join.execution.options().rowsPerPage();
  }

  @Override
  public void run(Sink sink) {
    BPlusTree tree = table.tree(method.index(), rowsPerPage);
    join.execution.meters().framesHeld(1 + INPUT_AND_OUTPUT_FRAMES);
    if (table.rowCount() > 0) {
      join.keys.errors().noteRows(join.streamed);
    }
    outer.run(sink.through(out -> page -> joinPage(page, tree, Sink.serial(out::accept))));
  }

  private void joinPage(Page page, BPlusTree tree, Sink out) {
    BuildFacts facts = new BuildFacts(table.rowCount() == 0, tree.hasNullKey());
    Page keys = join.keys.of(join.held, page).keys();
    TextHeap searchKeys = SortedKeys.encode(keys.project(Positions.of(method.keys())));
    for (int i = 0; i < page.size(); i++) {
      join.execution.checkRunning();
      KeyedRows row = join.keys.of(join.held, page.slice(i, 1));
      BPlusTree.Lookup lookup =
          row.hasNullKey(0)
              ? new BPlusTree.Lookup(new int[0], List.of())
              : tree.lookup(searchKeys, i);
      lookup.visited().forEach(_ -> join.execution.meters().tablePageRead(join.node.id(), 0));
      List<int[]> dataPages = byPage(lookup.rows());
      report(row, tree, lookup.visited(), dataPages);
      Operator matches = new Metered(inner, to -> read(dataPages, to), join.execution);
      join.stream(matches, join.block(row, new AllPairs(row), facts), out);
    }
  }

  /** Cuts a list of row numbers wherever it moves on to another page. */
  private List<int[]> byPage(int[] rows) {
    List<int[]> pages = new ArrayList<>();
    for (int from = 0, to = 0; from < rows.length; from = to) {
      while (to < rows.length && rows[to] / rowsPerPage == rows[from] / rowsPerPage) {
        to++;
      }
      pages.add(Arrays.copyOfRange(rows, from, to));
    }
    return pages;
  }

  private void read(List<int[]> dataPages, Sink sink) {
    for (int[] rows : dataPages) {
      join.execution.meters().tablePageRead(join.node.id(), rows.length);
      sink.send(table.gather(innerColumns, rows));
    }
  }

  private void report(
      KeyedRows row, BPlusTree tree, List<BPlusTree.IndexPage> visited, List<int[]> dataPages) {
    join.execution
        .tracer(join.node)
        .phase(
            () ->
                new Event.Descended(
                    join.node.id(),
                    row.sample(0),
                    IntStream.range(0, tree.height()).mapToObj(tree::pageCount).toList(),
                    visited.stream()
                        .limit(Sampler.MOST_SHOWN)
                        .map(IndexNestedLoopJoin::describe)
                        .toList(),
                    visited.size(),
                    dataPages.stream()
                        .limit(Sampler.MOST_SHOWN)
                        .map(rows -> rows[0] / rowsPerPage)
                        .toList(),
                    dataPages.size()));
  }

  private static Event.TreePage describe(BPlusTree.IndexPage page) {
    List<List<@Nullable Object>> keys = page.keys();
    return new Event.TreePage(
        page.level(), page.number(), keys.stream().limit(KEYS_SHOWN).toList(), keys.size());
  }
}
