package planwalk.executor.join;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Fate;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Rows;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** Turns a join's steps into events. It only reads the join's structures, and only when watched. */
public final class JoinReporter {
  private final int node;
  private final @Nullable JoinMethod method;
  private final JoinKeys keys;
  private final Matcher matcher;
  private final Tracer tracer;
  private final RunOptions options;

  public JoinReporter(PhysicalPlan node, JoinKeys keys, Matcher matcher, Execution execution) {
    this.node = node.id();
    this.method = node instanceof PhysicalPlan.Join join ? join.method() : null;
    this.keys = keys;
    this.matcher = matcher;
    this.tracer = execution.tracer(node);
    this.options = execution.options();
  }

  public void held(Page page, long rowsHeld) {
    tracer.page(
        page.size(),
        () ->
            new Event.Held(
                node, sample(matcher.heldSide(), page), rowsHeld, options.pagesFor(rowsHeld)));
  }

  public void written(Side side, int partition, Page page) {
    tracer.page(page.size(), () -> new Event.Written(node, side, partition, sample(side, page)));
  }

  public void read(Side side, Page page) {
    tracer.page(page.size(), () -> new Event.Read(node, side, sample(side, page)));
  }

  public void blockReady(int number, KeyedRows rows, boolean last) {
    Supplier<Event> event =
        () ->
            new Event.BlockReady(
                node,
                number,
                rows.sample(IntStream.range(0, rows.size())),
                options.pagesFor(rows.size()),
                last);
    if (method instanceof JoinMethod.SortMerge) {
      tracer.phase(Phase.of(Phase.Kind.STRETCH), event);
    } else if (method instanceof JoinMethod.Hash) {
      tracer.part(event);
    } else {
      tracer.phase(Phase.of(last && number > 0 ? Phase.Kind.LAST_BLOCK : Phase.Kind.BLOCK), event);
    }
  }

  /** Starts the notes on a probe. Its event takes its place now, ahead of the output's events. */
  ProbeNotes probing(KeyedRows rows, MatchBits bits, Block block, boolean lastBlock) {
    Tracer.Place place =
        tracer.reserve(rows.size(), () -> new Event.Probed(node, List.of(), rows.size()));
    return place == null
        ? new ProbeNotes.Unwatched()
        : new ProbeNotes.Watched(node, place, matcher, rows, bits, block, lastBlock);
  }

  public void settled(Block block, int from, int count) {
    tracer.page(
        count,
        () -> {
          KeyedRows rows = block.rows();
          List<Fate.Reason> reasons =
              IntStream.range(from, from + count)
                  .mapToObj(row -> matcher.reason(rows, block.bits(), block.facts(), row))
                  .toList();
          List<Fate> shown =
              Sampler.varied(count, reasons::get)
                  .mapToObj(
                      i ->
                          Fates.settled(
                              matcher, matcher.heldSide(), rows.sample(from + i), reasons.get(i)))
                  .toList();
          return new Event.Settled(node, shown, count);
        });
  }

  public void rerun(KeyedRows left, PhysicalPlan.DependentJoin join) {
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
          return new Event.Rerun(node, left.sample(0), values);
        });
  }

  public Rows sample(Side side, Page page) {
    return Sampler.rows(page, keys.of(side, page).keys());
  }
}
