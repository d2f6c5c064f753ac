package planwalk.executor.aggregate;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import planwalk.executor.expression.Scalar;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.runtime.CrewJobs;
import planwalk.executor.runtime.Execution;

/**
 * For each row of some pages, the aggregates of its whole group. Each thread groups a share of the
 * pages in a table of its own and notes each row's group, and the tables are then merged.
 */
public final class PartitionTotals {
  private final List<Page> pages;
  private final int[][] groupsOfPage;

  /** For each share, the results for the groups as its own table numbers them. */
  private final Page[] results;

  private PartitionTotals(List<Page> pages, int shares) {
    this.pages = pages;
    this.groupsOfPage = new int[pages.size()][];
    this.results = new Page[shares];
  }

  /** Nothing, if the groups do not fit in memory. */
  public static Optional<PartitionTotals> of(
      List<Page> pages,
      List<Scalar> keys,
      List<AggregateCall> calls,
      OperatorMemory owner,
      Execution execution) {
    Jobs jobs = CrewJobs.forRows(execution, pages.stream().mapToLong(Page::size).sum());
    Grouping grouping = new Grouping(keys, calls, execution);
    PartitionTotals totals = new PartitionTotals(pages, jobs.threads());
    GroupTable[] tables = new GroupTable[jobs.threads()];
    AtomicBoolean fits = new AtomicBoolean(true);
    try (Reservation memory = owner.forRows()) {
      jobs.forEach(
          tables.length,
          share -> {
            GroupTable table = new GroupTable(grouping, owner.spareBytes());
            tables[share] = table;
            long reserved = 0;
            for (int i = share; i < pages.size() && fits.get(); i += tables.length) {
              execution.checkRunning();
              totals.groupsOfPage[i] = table.addRows(pages.get(i));
              // As much again is for merging, and for the results.
              long more = Math.max(0, 2 * table.bytes() - reserved);
              reserved += more;
              if (more > 0 && !memory.tryGrow(more)) {
                fits.set(false);
              }
            }
          });
      if (!fits.get()) {
        return Optional.empty();
      }
      totals.merge(tables, Positions.range(keys.size(), calls.size()));
      return Optional.of(totals);
    }
  }

  private void merge(GroupTable[] tables, int[] resultColumns) {
    int[][] merged = new int[tables.length][];
    for (int share = 1; share < tables.length; share++) {
      merged[share] = tables[0].addStates(tables[share].states(0, tables[share].size()));
    }
    results[0] = tables[0].results(0, tables[0].size()).project(resultColumns);
    for (int share = 1; share < tables.length; share++) {
      results[share] = results[0].select(merged[share]).load();
    }
  }

  /** One of the pages, with the results beside its rows. */
  public Page page(int number, int[] columns) {
    Page beside = results[number % results.length].select(groupsOfPage[number]);
    return pages.get(number).project(columns).beside(beside);
  }
}
