package planwalk.executor.runtime;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Shares the work of an operator that holds its whole input among its worker's threads. */
public final class Parts {
  private record Part(int number, Lane lane) {}

  private final Execution execution;
  private final int threads;

  public Parts(Execution execution) {
    this.execution = execution;
    this.threads = Crew.share(execution);
  }

  public int size() {
    return threads;
  }

  public void forEach(int parts, IntConsumer job) {
    new CrewJobs(execution, threads).forEach(parts, job);
  }

  /** Lets each part fill a lane of its own, on as many threads as the sink allows. */
  public void push(int parts, ObjIntConsumer<Lane> fill, Sink sink) {
    AtomicInteger next = new AtomicInteger();
    Crew.together(
        execution,
        sink.isSerial() ? 1 : Math.min(threads, parts),
        () -> {
          for (Part part; (part = take(next, parts, sink)) != null; ) {
            execution.checkRunning();
            fill.accept(part.lane, part.number);
            part.lane.close();
          }
        });
  }

  /** Opens the lane under the same lock, so that lanes are opened in the order of their parts. */
  private synchronized @Nullable Part take(AtomicInteger next, int parts, Sink sink) {
    return next.get() < parts ? new Part(next.getAndIncrement(), sink.open()) : null;
  }
}
