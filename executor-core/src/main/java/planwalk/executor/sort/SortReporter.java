package planwalk.executor.sort;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.expression.Scalar;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.plan.SortKey;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;
import planwalk.executor.spill.SpilledRows;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Phase;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/** Turns a sort's steps into events. */
final class SortReporter {
  private static final int RUNS_SHOWN = 16;

  private final int node;
  private final Side side;
  private final Tracer tracer;
  private final int[] columns;
  private final Projection keys;

  SortReporter(PhysicalPlan node, Side side, List<SortKey> keys, int width, Execution execution) {
    this.node = node.id();
    this.side = side;
    this.tracer = execution.tracer(node);
    this.columns = Positions.range(0, width);
    // Working out random() again would show a key that the sort never saw.
    List<Scalar> values = keys.stream().map(SortKey::value).toList();
    boolean repeatable = values.stream().noneMatch(Scalar::hasVolatileCall);
    this.keys = new Projection(repeatable ? values : List.of(), execution);
  }

  /** As many of the first rows as an event shows, in a page that keeps no others alive. */
  static Page firstOf(Page rows) {
    return rows.slice(0, Math.min(rows.size(), Sampler.MOST_SHOWN)).compact();
  }

  void runFormed(int number, Page firstToCome, Ordered run, boolean toDisk) {
    tracer.phase(
        new Phase(Phase.Kind.RUN, side, 1),
        () -> {
          Rows before = all(firstToCome, run.size());
          Rows after = all(run.page(0, firstToCome.size()), run.size());
          return new Event.RunFormed(node, side, number, before, after, toDisk);
        });
  }

  void written(int run, Page page) {
    tracer.page(page.size(), () -> new Event.Written(node, side, run, sample(page)));
  }

  void mergeBegan(int pass, List<SpilledRows> runs, boolean last) {
    tracer.phase(
        new Phase(Phase.Kind.MERGE, side, pass),
        () -> {
          List<Event.SpillFile> shown =
              runs.stream().limit(RUNS_SHOWN).map(run -> run.describe(this::sample)).toList();
          long rows = runs.stream().mapToLong(SpilledRows::rowCount).sum();
          return new Event.MergeBegan(node, side, pass, shown, runs.size(), rows, last);
        });
  }

  void merged(Page page, int[] fromRun) {
    tracer.page(
        page.size(),
        () -> {
          List<Row> rows = sample(page).shown();
          List<Event.Route> shown =
              IntStream.range(0, rows.size())
                  .mapToObj(i -> new Event.Route(rows.get(i), fromRun[i]))
                  .toList();
          return new Event.Merged(node, side, shown, page.size());
        });
  }

  private Rows all(Page shown, int total) {
    Page first = shown.project(columns);
    return new Rows(
        Sampler.rows(first, keys.apply(first), IntStream.range(0, first.size())).shown(), total);
  }

  private Rows sample(Page keyed) {
    Page page = keyed.project(columns);
    return Sampler.rows(page, keys.apply(page));
  }
}
