package planwalk.executor.join;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.memory.SpilledRows;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Sampler;
import planwalk.executor.trace.Tracer;

/** Turns a join's steps into events. It only reads the join's structures, and only when watched. */
final class JoinReporter {
  private static final int SLOTS_OF_A_SMALL_TABLE = 16;
  private static final int SLOTS_OF_A_LARGE_TABLE = 8;
  private static final int PARTITIONS_SHOWN = 16;
  private static final int PAGES_SHOWN = 8;

  private final int node;
  private final JoinKeys keys;
  private final Matcher matcher;
  private final Tracer tracer;
  private final RunOptions options;

  JoinReporter(PhysicalPlan node, JoinKeys keys, Matcher matcher, Execution execution) {
    this.node = node.id();
    this.keys = keys;
    this.matcher = matcher;
    this.tracer = execution.tracer(node);
    this.options = execution.options();
  }

  void held(Page page, long rowsHeld) {
    tracer.page(
        page.size(),
        () ->
            new Event.Held(
                node, sample(matcher.heldSide(), page), rowsHeld, options.pagesFor(rowsHeld)));
  }

  void overflowed(Spread spread, int partitions, Page page) {
    tracer.phase(
        () ->
            new Event.Overflowed(
                node,
                spread.path(),
                partitions,
                spread.formula(partitions),
                sample(matcher.heldSide(), page)));
  }

  void routed(Side side, KeyedRows rows, int[] routes) {
    tracer.page(
        rows.size(),
        () -> {
          List<Event.Route> shown =
              RowSamples.varied(rows.size(), rows::hasNullKey)
                  .mapToObj(row -> new Event.Route(RowSamples.row(rows, row), routes[row]))
                  .toList();
          return new Event.Routed(node, side, shown, rows.size());
        });
  }

  void written(Side side, int partition, Page page) {
    tracer.page(page.size(), () -> new Event.Written(node, side, partition, sample(side, page)));
  }

  void read(Side side, Page page) {
    tracer.page(page.size(), () -> new Event.Read(node, side, sample(side, page)));
  }

  void partitioned(Spread spread, Partitions builds, Partitions probes) {
    Side build = matcher.heldSide();
    tracer.phase(
        () -> {
          List<Event.FilePair> shown =
              IntStream.range(0, Math.min(builds.count(), PARTITIONS_SHOWN))
                  .mapToObj(
                      i ->
                          new Event.FilePair(
                              describe(build, builds.get(i)),
                              describe(build.other(), probes.get(i))))
                  .toList();
          return new Event.Partitioned(node, spread.path(), shown, builds.count());
        });
  }

  void pairBegan(Spread spread, boolean oneKey) {
    tracer.phase(() -> new Event.PairBegan(node, spread.path(), oneKey));
  }

  void built(KeyedRows rows, HashTable table, BuildFacts facts) {
    tracer.phase(
        () -> {
          int count = table.slots().count();
          IntStream slots = IntStream.range(0, count);
          if (count > SLOTS_OF_A_SMALL_TABLE) {
            slots =
                slots
                    .filter(slot -> table.chain(slot).findAny().isPresent())
                    .limit(SLOTS_OF_A_LARGE_TABLE);
          }
          return new Event.Built(
              node,
              count,
              table.slots().formula(),
              slots.mapToObj(slot -> RowSamples.slot(rows, table, slot)).toList(),
              RowSamples.rows(rows, IntStream.range(0, rows.size()).filter(rows::hasNullKey)),
              rows.size(),
              options.pagesFor(rows.size()),
              facts.hasNull(),
              facts.isEmpty());
        });
  }

  void blockReady(int number, KeyedRows rows, boolean last) {
    tracer.phase(
        () ->
            new Event.BlockReady(
                node,
                number,
                RowSamples.rows(rows, IntStream.range(0, rows.size())),
                options.pagesFor(rows.size()),
                last));
  }

  /** Starts the notes on a probe. Its event takes its place now, ahead of the output's events. */
  ProbeNotes probing(KeyedRows rows, MatchBits bits, Block block, boolean lastBlock) {
    return tracer.admit(rows.size())
        ? ProbeNotes.taken(node, tracer, matcher, rows, bits, block, lastBlock)
        : new ProbeNotes.Unwatched();
  }

  void settled(Block block, int from, int count) {
    tracer.page(
        count,
        () -> {
          KeyedRows rows = block.rows();
          List<Fate.Reason> reasons =
              IntStream.range(from, from + count)
                  .mapToObj(row -> matcher.reason(rows, block.bits(), block.facts(), row))
                  .toList();
          List<Fate> shown =
              RowSamples.varied(count, reasons::get)
                  .mapToObj(
                      i ->
                          Fates.settled(
                              matcher,
                              matcher.heldSide(),
                              RowSamples.row(rows, from + i),
                              reasons.get(i)))
                  .toList();
          return new Event.Settled(node, shown, count);
        });
  }

  void rerun(KeyedRows left, PhysicalPlan.DependentJoin join) {
    tracer.phase(
        () -> {
          List<Event.BoundValue> values =
              join.binds().stream()
                  .map(
                      bind ->
                          new Event.BoundValue(
                              join.left().fields().get(bind.column()),
                              left.rows().column(bind.column()).get(0)))
                  .toList();
          return new Event.Rerun(node, RowSamples.row(left, 0), values);
        });
  }

  private Event.SpillFile describe(Side side, SpilledRows file) {
    List<Rows> shown =
        IntStream.range(0, Math.min(file.pageCount(), PAGES_SHOWN))
            .mapToObj(page -> sample(side, file.inspect(page)))
            .toList();
    return new Event.SpillFile(shown, file.pageCount(), file.rowCount());
  }

  private Rows sample(Side side, Page page) {
    return Sampler.rows(page, keys.of(side, page).keys());
  }
}
