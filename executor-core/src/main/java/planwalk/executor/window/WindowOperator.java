package planwalk.executor.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.aggregate.PartitionTotals;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.plan.WindowCall;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.plan.WindowFunction.Builtin;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.Operator;
import planwalk.executor.runtime.Sink;
import planwalk.executor.shortcut.Shortcut;
import planwalk.executor.sort.ExternalSort;
import planwalk.executor.sort.Ordered;
import planwalk.executor.trace.Store;

/**
 * Sorts its input by partition and order, and then gives it out page by page with the calls' values
 * beside it.
 *
 * <p>No partition is ever held. A call that needs other rows asks for their pages, and since frames
 * only move forwards, it reads each page a few times at most. A page of many small partitions is
 * worked on as a whole, just like a page from the middle of a huge one.
 *
 * <p>Rows that were sorted in memory are cut into stretches of whole partitions, which the threads
 * share out. With shortcuts on, aggregates of whole partitions are found by grouping instead.
 */
public final class WindowOperator implements Operator {
  private static final int PAGES_PER_STRETCH = 16;
  private static final int ROWS_CHEAP_TO_SORT = 1024;

  private final PhysicalPlan.Window node;
  private final Operator input;
  private final Optional<Integer> first;
  private final Execution execution;
  private final OperatorMemory memory;
  private final List<SortKey> keys = new ArrayList<>();

  /** The reader may want only so many first rows of each partition. */
  public WindowOperator(
      PhysicalPlan.Window node, Operator input, Optional<Integer> first, Execution execution) {
    this.node = node;
    this.input = input;
    this.first = first;
    this.execution = execution;
    this.memory = execution.memoryFor("the window");
    node.partition().forEach(key -> keys.add(new SortKey(key, false, false)));
    keys.addAll(node.order());
  }

  @Override
  public void run(Sink sink) {
    try (ExternalSort sort = new ExternalSort(node, Side.LEFT, keys, memory, execution)) {
      first.ifPresent(rows -> sort.needOnlyFirst(rows, node.partition().size()));
      Sink intoSort = () -> sort::add;
      input.run(keys.isEmpty() ? intoSort.inOrder() : intoSort);
      if (sort.runCount() == 0) {
        if (!emitWithoutSorting(sort, sink)) {
          emitInStretches(sort.sortedInMemory(), sink);
        }
        return;
      }
      try (SortedRows rows = new SortedRows(memory, execution)) {
        rows.takeFrom(
            sort,
            new Store(node.id(), Store.Kind.SPILL_FILE, "Sorted rows", node.input().fields()));
        Lane out = sink.open();
        emit(rows, out);
        out.close();
      }
    }
  }

  private boolean emitWithoutSorting(ExternalSort sort, Sink sink) {
    List<AggregateCall> calls = node.calls().stream().flatMap(this::ofWholePartition).toList();
    if (!execution.options().shortcuts() || calls.size() < node.calls().size()) {
      return false;
    }
    List<Page> pages = sort.unsorted();
    long rows = pages.stream().mapToLong(Page::size).sum();
    Optional<PartitionTotals> totals =
        rows <= ROWS_CHEAP_TO_SORT
            ? Optional.empty()
            : PartitionTotals.of(pages, node.partition(), calls, memory, execution);
    if (totals.isEmpty()) {
      return false;
    }
    execution.meters().saved(node.id(), Shortcut.UNSORTED_WINDOW, 0, rows);
    int[] columns = Positions.range(0, node.input().fields().size());
    CrewJobs.ofWorker(execution)
        .push(
            Math.ceilDiv(pages.size(), PAGES_PER_STRETCH),
            (out, part) -> {
              int start = (int) part * PAGES_PER_STRETCH;
              int end = Math.min(pages.size(), start + PAGES_PER_STRETCH);
              for (int page = start; page < end; page++) {
                out.accept(totals.get().page(page, columns));
              }
            },
            sink);
    return true;
  }

  /**
   * The call as an aggregate, if its frame is the partition and the order does not matter to it.
   */
  private Stream<AggregateCall> ofWholePartition(WindowCall call) {
    return node.order().isEmpty()
            && call.frame().unit() == Frame.Unit.RANGE
            && call.function() instanceof WindowFunction.Aggregate(AggregateFunction function)
            && function != AggregateFunction.STRING_AGG
        ? Stream.of(call.asAggregate(function))
        : Stream.empty();
  }

  private void emitInStretches(Ordered sorted, Sink sink) {
    CrewJobs jobs = CrewJobs.ofWorker(execution);
    long stretch =
        jobs.threads() == 1
            ? sorted.size()
            : (long) PAGES_PER_STRETCH * execution.options().rowsPerPage();
    List<Integer> cuts = new ArrayList<>(List.of(0));
    while (cuts.getLast() < sorted.size()) {
      int last = (int) Math.min(cuts.getLast() + stretch, sorted.size()) - 1;
      cuts.add(endOfPartition(sorted, last));
    }
    jobs.push(
        cuts.size() - 1,
        (out, part) -> {
          try (SortedRows rows = new SortedRows(memory, execution)) {
            rows.takeFrom(sorted, cuts.get((int) part), cuts.get((int) part + 1));
            emit(rows, out);
          }
        },
        sink);
  }

  private int endOfPartition(Ordered sorted, int place) {
    Page partition = sorted.keys().project(Positions.range(0, node.partition().size()));
    int inside = place;
    int outside = sorted.size();
    while (outside - inside > 1) {
      int middle = (inside + outside) >>> 1;
      if (Runs.agree(partition, sorted.order()[place], partition, sorted.order()[middle])) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return outside;
  }

  private static boolean needsPeers(WindowCall call) {
    return switch (call.function()) {
      case Builtin.RANK, Builtin.DENSE_RANK, Builtin.PERCENT_RANK, Builtin.CUME_DIST -> true;
      case WindowFunction other -> other.readsFrame() && call.frame().unit() == Frame.Unit.RANGE;
    };
  }

  private void emit(SortedRows rows, Lane out) {
    Runs partitions = new Runs(node.partition(), rows, execution);
    Runs peers = new Runs(keys.stream().map(SortKey::value).toList(), rows, execution);
    List<WindowColumn> columns =
        node.calls().stream()
            .map(call -> WindowColumn.of(call, node.order(), rows, execution))
            .toList();
    boolean needsPeers = node.calls().stream().anyMatch(WindowOperator::needsPeers);
    for (int number = 0; number < rows.pageCount(); number++) {
      Page page = rows.page(number);
      partitions.moveTo(number, page);
      if (needsPeers) {
        peers.moveTo(number, page);
      }
      Current current = new Current(page, rows.firstRowOf(number), partitions, peers);
      List<Vector> values = columns.stream().map(column -> column.valuesFor(current)).toList();
      out.accept(page.beside(Page.of(page.size(), values)));
    }
  }
}
