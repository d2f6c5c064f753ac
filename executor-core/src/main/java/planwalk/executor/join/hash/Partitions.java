package planwalk.executor.join.hash;

import java.util.Arrays;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.Side;
import planwalk.executor.spill.Partitioner;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Event.Route;

/**
 * One side of a hash join, split on its key.
 *
 * <p>A NULL key matches nothing. Its row waits in partition 0 if the join must still emit it, and
 * is otherwise dropped.
 */
final class Partitions implements AutoCloseable {
  private final JoinSteps join;
  private final Side side;
  private final Spread spread;
  private final Partitioner lists;
  private final long[] leastCode;
  private final long[] greatestCode;
  private BuildFacts facts = BuildFacts.EMPTY;

  Partitions(JoinSteps join, Side side, Spread spread, int count) {
    this.join = join;
    this.side = side;
    this.spread = spread;
    this.lists =
        new Partitioner(
            join.execution.newSpillFile(join.memory),
            join.matcher.types(side),
            count,
            (partition, page) -> join.reporter.written(side, partition, page));
    String role = side == join.held ? "Build partition " : "Probe partition ";
    for (int i = 0; i < count; i++) {
      join.execution.listed(join.store(side), role + spread.nameOf(i), lists.get(i));
    }
    this.leastCode = new long[count];
    this.greatestCode = new long[count];
    Arrays.fill(leastCode, Long.MAX_VALUE);
    Arrays.fill(greatestCode, Long.MIN_VALUE);
    join.execution.meters().framesHeld(count + 1L);
  }

  void add(Page page) {
    lists.add(page, route(page));
  }

  /** Adds the rows of every partition but 0, and returns that one's. */
  Page addAllButFirst(Page page) {
    int[] routes = route(page);
    boolean[] first = new boolean[routes.length];
    for (int row = 0; row < routes.length; row++) {
      first[row] = routes[row] == 0;
      routes[row] = first[row] ? Route.DROPPED : routes[row];
    }
    lists.add(page, routes);
    return page.select(Positions.where(first, true));
  }

  void addToFirst(Page rows) {
    lists.add(0, rows);
  }

  private int[] route(Page page) {
    KeyedRows rows = join.keys.of(side, page);
    int forNullKeys = join.matcher.kind().keepsUnmatched(side) ? 0 : Route.DROPPED;
    int[] routes = new int[rows.size()];
    for (int row = 0; row < routes.length; row++) {
      routes[row] = rows.hasNullKey(row) ? forNullKeys : spread.pick(rows.codes()[row], count());
    }
    note(rows, routes);
    HashReporter.routed(join, side, rows, routes);
    return routes;
  }

  private synchronized void note(KeyedRows rows, int[] routes) {
    facts = facts.with(rows);
    for (int row = 0; row < routes.length; row++) {
      if (!rows.hasNullKey(row)) {
        leastCode[routes[row]] = Math.min(leastCode[routes[row]], rows.codes()[row]);
        greatestCode[routes[row]] = Math.max(greatestCode[routes[row]], rows.codes()[row]);
      }
    }
  }

  /** Writes the partly filled output frames. */
  void finish() {
    lists.finish();
  }

  Spread spread() {
    return spread;
  }

  int count() {
    return lists.count();
  }

  SpilledRows get(int partition) {
    return lists.get(partition);
  }

  /** Whether no hash function could tell a partition's keys apart. */
  boolean hasOneKey(int partition) {
    return leastCode[partition] >= greatestCode[partition];
  }

  BuildFacts facts() {
    return facts;
  }

  @Override
  public void close() {
    lists.close();
  }
}
