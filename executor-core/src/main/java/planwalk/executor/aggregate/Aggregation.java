package planwalk.executor.aggregate;

import static planwalk.executor.plan.RunOptions.INPUT_AND_OUTPUT_FRAMES;

import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Lane;
import planwalk.executor.runtime.PageSource;
import planwalk.executor.runtime.Sink;
import planwalk.executor.spill.Partitioner;
import planwalk.executor.spill.Spread;
import planwalk.executor.watch.Inventory.Listing;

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
 *
 * <p>A thread whose table grows large without making the rows much fewer stops filling it, and
 * keeps a {@link Backlog} for as long as memory allows. The threads then share out the parts.
 */
final class Aggregation implements AutoCloseable {
  /** One way of adding a page to a table. It returns each row's group. */
  @FunctionalInterface
  interface Adder {
    int[] add(GroupTable table, Page page);

    default Page keysOf(Page page, Grouping grouping) {
      return grouping.keys.apply(page);
    }
  }

  /** Adds what the operator made itself: rows that begin with the keys, unlike its input's. */
  @FunctionalInterface
  interface KeyedAdder extends Adder {
    @Override
    default Page keysOf(Page page, Grouping grouping) {
      return grouping.keysOf(page);
    }
  }

  /** Makes a row for each of some groups of a table. */
  @FunctionalInterface
  interface Output {
    Page of(GroupTable table, int from, int count);
  }

  /** A hash table with more groups than this has outgrown the cache. */
  private static final int MANY_GROUPS = 1 << 16;

  /** Takes back groups that an aggregation made itself. */
  private static final KeyedAdder OWN_GROUPS = GroupTable::addStates;

  private final Grouping grouping;
  private final OperatorMemory memory;
  private final Execution execution;
  private final GroupReporter reporter;
  private final Spread spread;
  private boolean mayPutOff;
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
    this.mayPutOff = grouping.keysRepeat && CrewJobs.ofWorker(execution).threads() > 1;
    idle.push(new Filling());
  }

  /** Asks for the groups in the order in which they are first seen, unless they spill. */
  void keepOrder() {
    mayPutOff = false;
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
  void finish(Output rows, Sink sink) {
    if (partitions == null
        && areBetterSplit()
        && fillings.stream().allMatch(Filling::reserveCopy)) {
      finishInParts(rows, sink);
      return;
    }
    fillings.forEach(Filling::catchUp);
    Filling first = fillings.getFirst();
    for (Filling other : fillings.subList(1, fillings.size())) {
      push(other.table, GroupTable::states, Sink.serial(page -> first.group(OWN_GROUPS, page)));
      other.clear();
    }
    Partitioner spilled = partitions;
    if (spilled == null) {
      push(first.table, rows, sink);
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

  private void push(GroupTable table, Output rows, Sink sink) {
    PageSource.push(
        execution, table.size(), (from, count) -> rows.of(table, (int) from, count), sink);
  }

  /** Merging is one thread's work, which is little only for small tables or for two arrays. */
  private boolean areBetterSplit() {
    long toMerge = fillings.stream().skip(1).mapToLong(it -> it.table.size()).sum();
    boolean twoArrays = fillings.size() == 2 && fillings.getFirst().table.indexesDirectly();
    return fillings.stream().anyMatch(it -> it.backlog != null)
        || (mayPutOff && toMerge > MANY_GROUPS && !twoArrays);
  }

  private void finishInParts(Output rows, Sink sink) {
    CrewJobs jobs = CrewJobs.ofWorker(execution);
    Backlog[] groupsSoFar = new Backlog[fillings.size()];
    jobs.forEach(fillings.size(), i -> groupsSoFar[i] = fillings.get(i).splitTable());
    List<Backlog> backlogs =
        Stream.concat(Stream.of(groupsSoFar), fillings.stream().map(it -> it.backlog))
            .filter(Objects::nonNull)
            .toList();
    int pageRows = execution.options().rowsPerPage();
    AtomicInteger latestSize = new AtomicInteger(); // the parts are all much alike
    jobs.push(
        Backlog.PARTS,
        (out, part) -> {
          GroupTable table = new GroupTable(grouping, 0);
          table.expect(latestSize.get() + latestSize.get() / 16);
          for (Backlog backlog : backlogs) {
            backlog.take((int) part).forEach(piece -> piece.adder().add(table, piece.rows()));
          }
          latestSize.set(table.size());
          for (int from = 0; from < table.size(); from += pageRows) {
            out.accept(rows.of(table, from, Math.min(pageRows, table.size() - from)));
          }
        },
        sink);
  }

  private GroupTable newTable() {
    return new GroupTable(grouping, execution.options().shortcuts() ? memory.spareBytes() : 0);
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
    fillings.forEach(filling -> filling.forBacklog.close());
    fillings.forEach(filling -> filling.listing.close());
    Partitioner spilled = partitions;
    if (spilled != null) {
      spilled.close();
    }
  }

  /** A table that is being filled, and its memory. */
  private final class Filling {
    final Reservation reserved = memory.forRows();
    final Reservation forBacklog = memory.forRows();
    @Nullable Backlog backlog;
    boolean ranShort;
    GroupTable table = newTable();
    final Listing listing = reporter.list(() -> table);

    Filling() {
      fillings.add(this);
    }

    void add(Adder adder, Page page) {
      if (backlog == null && isPointless()) {
        backlog = new Backlog(grouping);
      }
      // The second half is for the copy that is being split, and later for the parts' tables.
      if (backlog != null && forBacklog.tryGrow(2 * page.bytes())) {
        backlog.add(adder, page);
      } else {
        catchUp();
        group(adder, page);
      }
    }

    private boolean isPointless() {
      return mayPutOff
          && !ranShort
          && table.size() > MANY_GROUPS
          && table.isMostlyNew()
          && !table.indexesDirectly();
    }

    /** Groups the backlog after all, for want of memory. */
    void catchUp() {
      Backlog late = backlog;
      if (late != null) {
        backlog = null;
        ranShort = true;
        late.flush();
        for (int part = 0; part < Backlog.PARTS; part++) {
          execution.checkRunning();
          late.take(part).forEach(piece -> group(piece.adder(), piece.rows()));
        }
        forBacklog.close();
      }
    }

    boolean reserveCopy() {
      return forBacklog.tryGrow(table.bytes());
    }

    /** Ends the backlog, and makes another of the groups so far. */
    Backlog splitTable() {
      if (backlog != null) {
        backlog.flush();
      }
      Backlog groups = new Backlog(grouping);
      push(table, GroupTable::states, Sink.serial(page -> groups.add(OWN_GROUPS, page)));
      groups.flush();
      table = newTable();
      return groups;
    }

    void group(Adder adder, Page page) {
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
      Partitioner spilled = partitionsFor(table.states(0, Math.min(table.size(), MANY_GROUPS)));
      push(table, GroupTable::states, Sink.serial(page -> route(page, spilled)));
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
      table = newTable();
      reserved.close();
    }
  }
}
