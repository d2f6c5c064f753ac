package planwalk.executor.runtime;

import java.util.concurrent.atomic.LongAdder;
import planwalk.executor.page.Page;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.executor.watch.Sampler;
import planwalk.executor.watch.Tracer;

/**
 * Stands behind every operator, and does for it what all must do: cut the output to pages, count
 * it, report it, time it, and notice a cancellation.
 */
public final class Metered implements Operator {
  private final int node;
  private final Operator operator;
  private final Execution execution;
  private final Tracer tracer;

  public Metered(PhysicalPlan node, Operator operator, Execution execution) {
    this.node = node.id();
    this.operator = operator;
    this.execution = execution;
    this.tracer = execution.tracer(node);
  }

  @Override
  public void run(Sink sink) {
    LongAdder rows = execution.meters().rowsOf(node);
    execution.meters().nodeStarted(node);
    long before = rows.sum();
    int reader = tracer.takeOver();
    try {
      tracer.phase(() -> new Event.Started(node));
      operator.run(sink.through(next -> output -> forward(output, rows, next, reader)));
      tracer.phase(() -> new Event.Finished(node, rows.sum() - before));
    } finally {
      tracer.handBackTo(reader);
    }
  }

  private void forward(Page output, LongAdder rows, Lane next, int reader) {
    int pageRows = execution.options().rowsPerPage();
    for (int from = 0; from < output.size(); ) {
      execution.checkRunning();
      Page page =
          tracer.identifyIfFollowed(output.slice(from, Math.min(pageRows, output.size() - from)));
      from += page.size();
      rows.add(page.size());
      tracer.output(page, () -> new Event.Produced(node, Sampler.rows(page)));
      tracer.handBackTo(reader);
      next.accept(page);
      tracer.takeOver();
    }
  }
}
