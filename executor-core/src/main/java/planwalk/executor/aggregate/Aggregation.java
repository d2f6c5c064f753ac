package planwalk.executor.aggregate;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;
import planwalk.executor.spill.Partitioner;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Inventory.Listing;

/**
 * Hash aggregation within a budget.
 *
 * <ol>
 *   <li><b>Group.</b> Each thread fills a {@link GroupTable} of up to B − 2 frames. If they all
 *       fit, they are merged at the end.
 *   <li><b>Spill.</b> Otherwise the groups so far, and those of every later page, are split B − 1
 *       ways on the key, so that all the pieces of one group land in one partition.
 *   <li>Each partition is then aggregated in the same way.
 * </ol>
 */
final class Aggregation implements AutoCloseable {
  /** One way of adding a page to a table. It returns each row's group. */
  @FunctionalInterface
  interface Adder {
    int[] add(GroupTable table, Page page);
  }

  /** Adds what the operator made itself: rows that begin with the keys, unlike its input's. */
  @FunctionalInterface
  interface KeyedAdder extends Adder {}

  /** Takes back groups that an aggregation made itself. */
  private static final KeyedAdder OWN_GROUPS = GroupTable::addStates;

  private final Grouping grouping;
  private final OperatorMemory memory;
  private final Execution execution;
  private final GroupReporter reporter;
  private final Spread spread;
  private final List<Filling> fillings = new CopyOnWriteArrayList<>();
  private final Deque<Filling> idle = new ConcurrentLinkedDeque<>();
  private volatile @Nullable Partitioner partitions;

  Aggregation(
      Grouping grouping, OperatorMemory memory, Execution execution, GroupReporter reporter) {
    this(grouping, memory, execution, reporter, Spread.top(execution.options(), grouping.keyTypes));
  }

  Aggregation(
      Grouping grouping,
      OperatorMemory memory,
      Execution execution,
      GroupReporter reporter,
      Spread spread) {
    this.grouping = grouping;
    this.memory = memory;
    this.execution = execution;
    this.reporter = reporter;
    this.spread = spread;
    idle.push(new Filling());
  }

  /** A lane into a table that no other lane is using. */
  Lane open(Adder adder) {
    Filling free = idle.poll();
    Filling filling = free == null ? new Filling() : free;
    return new Lane() {
      @Override
      public void accept(Page page) {
        filling.add(adder, page);
      }

      @Override
      public void close() {
        idle.push(filling);
      }
    };
  }

  /** Pushes a row for each group: its keys, and then its results or its states. */
  void finish(Function<GroupTable, Page> rows, Sink sink) {
    Filling first = fillings.getFirst();
    for (Filling other : fillings.subList(1, fillings.size())) {
      Sink merge = Sink.serial(page -> first.add(OWN_GROUPS, page));
      PageSource.push(execution, other.table.states(), merge);
      other.clear();
    }
    Partitioner spilled = partitions;
    if (spilled == null) {
      PageSource.push(execution, rows.apply(first.table), sink);
      return;
    }
    first.spill();
    spilled.finish();
    reporter.partitioned(spread, spilled);
    for (int i = 0; i < spilled.count(); i++) {
      Spread inside = spread.inside(i, spilled.count());
      reporter.partitionBegan(inside);
      try (Aggregation part = new Aggregation(grouping, memory, execution, reporter, inside)) {
        Lane lane = part.open(OWN_GROUPS);
        PageSource.push(execution, spilled.get(i), reporter::read, Sink.serial(lane::accept));
        part.finish(rows, sink);
      }
    }
  }

  private synchronized Partitioner partitionsFor(Page states) {
    Partitioner spilled = partitions;
    if (spilled == null) {
      int count = execution.mostPartitions(memory, states.bytes() / Math.max(1, states.size()));
      execution.meters().framesHeld(count + 1L);
      reporter.overflowed(spread, count);
      spilled =
          new Partitioner(execution.newSpillFile(memory), states.types(), count, reporter::written);
      reporter.list(spread, spilled);
      partitions = spilled;
    }
    return spilled;
  }

  @Override
  public void close() {
    fillings.forEach(filling -> filling.reserved.close());
    fillings.forEach(filling -> filling.listing.close());
    Partitioner spilled = partitions;
    if (spilled != null) {
      spilled.close();
    }
  }

  /** A table that is being filled, and its memory. */
  private final class Filling {
    final Reservation reserved = memory.forRows();
    GroupTable table = new GroupTable(grouping);
    final Listing listing = reporter.list(() -> table);

    Filling() {
      fillings.add(this);
    }

    void add(Adder adder, Page page) {
      int[] groups = adder.add(table, page);
      reporter.grouped(page, !(adder instanceof KeyedAdder), groups, table);
      if (partitions != null || !fits()) {
        spill();
      }
    }

    private boolean fits() {
      RunOptions options = execution.options();
      long more = table.bytes() - reserved.held();
      boolean fits =
          table.size() <= options.rowsBeside(INPUT_AND_OUTPUT_FRAMES)
              && (more == 0 || reserved.tryGrow(more));
      if (fits) {
        execution.meters().framesHeld(options.pagesFor(table.size()) + INPUT_AND_OUTPUT_FRAMES);
      } else if (table.size() <= options.rowsPerPage() || spread.isSpent()) {
        reserved.insist(more); // no split could make it smaller than a page
        return true;
      }
      return fits;
    }

    void spill() {
      Page states = table.states();
      Partitioner spilled = partitionsFor(states);
      PageSource.push(execution, states, Sink.serial(page -> route(page, spilled)));
      clear();
    }

    private void route(Page states, Partitioner spilled) {
      long[] codes = Hashing.codes(grouping.keysOf(states));
      int[] routes = new int[codes.length];
      Arrays.setAll(routes, row -> spread.pick(codes[row], spilled.count()));
      reporter.routed(states, routes);
      spilled.add(states, routes);
    }

    void clear() {
      table = new GroupTable(grouping);
      reserved.close();
    }
  }
}
