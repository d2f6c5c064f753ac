package planwalk.executor.join.hash;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import planwalk.executor.join.BuildFacts;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Page;
import planwalk.executor.plan.HybridSplit;
import planwalk.executor.plan.Side;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Profile;
import planwalk.executor.trace.Row;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** Turns the steps that only a hash join has into events. */
final class HashReporter {
  private static final int SLOTS_OF_A_SMALL_TABLE = 16;
  private static final int SLOTS_OF_A_LARGE_TABLE = 8;
  private static final int PARTITIONS_SHOWN = 16;
  private static final int ROWS_FOR_CHAIN_LENGTHS = 1024;

  private HashReporter() {}

  static void deduplicated(JoinSteps join, KeyedRows rows, int[] kept) {
    if (kept.length < rows.size()) {
      tracer(join)
          .page(
              rows.size() - kept.length,
              () -> {
                IntStream repeats =
                    IntStream.range(0, rows.size())
                        .filter(row -> Arrays.binarySearch(kept, row) < 0);
                return new Event.Deduplicated(join.node.id(), rows.sample(repeats));
              });
    }
  }

  static void overflowed(JoinSteps join, Spread spread, HybridSplit split, Page page) {
    int node = join.node.id();
    int count = split.partitions();
    if (spread.path().isEmpty()) {
      tracer(join).turnTo(new Phase(Phase.Kind.SPLIT, join.held, 0));
    }
    tracer(join)
        .part(
            () ->
                new Event.Overflowed(
                    node,
                    spread.path(),
                    count,
                    spread.formula(count),
                    join.reporter.sample(join.held, page)));
    if (split.keepsFirst()) {
      tracer(join).part(() -> new Event.FirstKept(node));
    }
  }

  static void evicted(JoinSteps join) {
    tracer(join).part(() -> new Event.FirstEvicted(join.node.id()));
  }

  static void routed(JoinSteps join, Side side, KeyedRows rows, int[] routes) {
    if (rows.size() > 0) {
      tracer(join).splitting(side);
      tracer(join)
          .page(
              rows.size(),
              () -> {
                int[] picked = Sampler.varied(rows.size(), rows::hasNullKey).toArray();
                List<Row> copies = rows.samples(picked);
                List<Event.Route> shown =
                    IntStream.range(0, picked.length)
                        .mapToObj(i -> new Event.Route(copies.get(i), routes[picked[i]]))
                        .toList();
                return new Event.Routed(join.node.id(), side, shown, rows.size());
              });
    }
  }

  static void partitioned(JoinSteps join, Partitions builds, Partitions probes, boolean keptFirst) {
    if (builds.spread().path().isEmpty()) {
      tracer(join)
          .split(
              builds.count(),
              i ->
                  Profile.Partition.of(
                      builds.get(i).pageCount(), probes.get(i).pageCount(), keptFirst && i == 0));
    }
    IntFunction<Event.FilePair> pair =
        i ->
            new Event.FilePair(
                builds.get(i).describe(page -> join.reporter.sample(join.held, page)),
                probes.get(i).describe(page -> join.reporter.sample(join.streamed, page)));
    IntStream shown = IntStream.range(0, Math.min(builds.count(), PARTITIONS_SHOWN));
    tracer(join)
        .part(
            () ->
                new Event.Partitioned(
                    join.node.id(),
                    builds.spread().path(),
                    shown.mapToObj(pair).toList(),
                    builds.count()));
  }

  static void pairBegan(JoinSteps join, Spread spread, boolean oneKey) {
    Phase phase = Phase.of(oneKey ? Phase.Kind.HOT_PAIR : Phase.Kind.PAIR);
    tracer(join)
        .pair(
            phase,
            spread.path(),
            join.held,
            () -> new Event.PairBegan(join.node.id(), spread.path(), oneKey, join.held));
  }

  static void built(JoinSteps join, HashTable table, BuildFacts facts) {
    tracer(join).chained(() -> new ChainView(table).sampleChains(ROWS_FOR_CHAIN_LENGTHS));
    tracer(join).part(() -> describe(join, table, facts));
  }

  private static Event describe(JoinSteps join, HashTable table, BuildFacts facts) {
    KeyedRows rows = table.rows();
    ChainView view = new ChainView(table);
    int count = view.slotCount();
    IntStream slots = IntStream.range(0, count);
    if (count > SLOTS_OF_A_SMALL_TABLE) {
      slots = slots.filter(view::isUsed).limit(SLOTS_OF_A_LARGE_TABLE);
    }
    return new Event.Built(
        join.node.id(),
        count,
        table.slots().layout(),
        table.formula(),
        slots.mapToObj(view::describe).toList(),
        rows.sample(
            IntStream.range(0, rows.anyNullKey() ? rows.size() : 0).filter(rows::hasNullKey)),
        rows.size(),
        join.execution.options().pagesFor(rows.size()),
        facts.hasNull(),
        facts.isEmpty());
  }

  private static Tracer tracer(JoinSteps join) {
    return join.execution.tracer(join.node);
  }
}
