package planwalk.executor.join;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.memory.Reservation;
import planwalk.executor.memory.SpillFile;
import planwalk.executor.memory.SpilledRows;
import planwalk.executor.page.Page;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event.Route;

/**
 * One side of a hash join, split on its key into lists on disk. It holds an output frame for each.
 *
 * <p>A NULL key matches nothing. Its row waits in partition 0 if the join must still emit it, and
 * is otherwise dropped.
 */
final class Partitions implements AutoCloseable {
  private final JoinSteps join;
  private final Side side;
  private final Spread spread;
  private final SpillFile file;
  private final Reservation memory;
  private final List<SpilledRows> lists;
  private final KeysSeen[] keysSeen;
  private BuildFacts facts = BuildFacts.EMPTY;

  Partitions(JoinSteps join, Side side, Spread spread, int count) {
    this.join = join;
    this.side = side;
    this.spread = spread;
    this.file = join.execution.disk().newFile();
    this.memory = join.execution.reserve("the join");
    this.lists =
        IntStream.range(0, count).mapToObj(i -> join.newSpill(side, i, file, memory)).toList();
    this.keysSeen =
        IntStream.range(0, count).mapToObj(_ -> new KeysSeen()).toArray(KeysSeen[]::new);
    join.execution.meters().framesHeld(count + 1L);
  }

  synchronized void add(Page page) {
    KeyedRows rows = join.keys.of(side, page);
    facts = facts.with(rows);
    int[] routes = route(rows);
    join.reporter.routed(side, rows, routes);
    // Sorting brings each partition's rows together, at a cost that does not grow with their count.
    long[] order =
        IntStream.range(0, routes.length)
            .mapToLong(row -> (long) routes[row] << 32 | row)
            .sorted()
            .toArray();
    for (int from = 0, to; from < order.length; from = to) {
      int partition = routes[(int) order[from]];
      to = from;
      while (to < order.length && routes[(int) order[to]] == partition) {
        to++;
      }
      if (partition != Route.DROPPED) {
        int[] positions = IntStream.range(from, to).map(i -> (int) order[i]).toArray();
        lists.get(partition).add(page.select(positions));
      }
    }
  }

  private int[] route(KeyedRows rows) {
    int forNullKeys = join.matcher.kind().keepsUnmatched(side) ? 0 : Route.DROPPED;
    int[] routes = new int[rows.size()];
    for (int row = 0; row < routes.length; row++) {
      if (rows.hasNullKey(row)) {
        routes[row] = forNullKeys;
      } else {
        routes[row] = spread.pick(rows.codes()[row], lists.size());
        keysSeen[routes[row]].note(rows.codes()[row]);
      }
    }
    return routes;
  }

  /** Writes the partly filled output frames. */
  void finish() {
    lists.forEach(SpilledRows::flush);
  }

  int count() {
    return lists.size();
  }

  SpilledRows get(int partition) {
    return lists.get(partition);
  }

  /** Whether no hash function could tell a partition's keys apart. */
  boolean hasOneKey(int partition) {
    return keysSeen[partition].least >= keysSeen[partition].greatest;
  }

  BuildFacts facts() {
    return facts;
  }

  @Override
  public void close() {
    memory.close();
    file.close();
  }

  private static final class KeysSeen {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;

    void note(long code) {
      least = Math.min(least, code);
      greatest = Math.max(greatest, code);
    }
  }
}
