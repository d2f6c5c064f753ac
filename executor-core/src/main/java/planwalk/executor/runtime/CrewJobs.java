package planwalk.executor.runtime;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Jobs;

/**
 * Shares numbered jobs among a worker's threads. Each thread takes the next, until none is left.
 */
public record CrewJobs(Execution execution, int threads) implements Jobs {
  /** Waking a thread costs as much as the work on some thousands of rows. */
  private static final int ROWS_WORTH_A_THREAD = 1 << 14;

  /** All the threads of the worker that this thread serves. */
  public static CrewJobs ofWorker(Execution execution) {
    return new CrewJobs(execution, Crew.share(execution));
  }

  /** As many of them as work on so many rows can keep busy. */
  public static Jobs forRows(Execution execution, long rows) {
    int threads = Math.clamp(rows / ROWS_WORTH_A_THREAD, 1, Math.max(1, Crew.share(execution)));
    return new CrewJobs(execution, threads);
  }

  @Override
  public void forEach(int count, IntConsumer job) {
    AtomicInteger next = new AtomicInteger();
    Crew.together(
        execution,
        Math.min(threads, count),
        () -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            execution.checkRunning();
            job.accept(i);
          }
        });
  }

  /** Lets each part of some rows fill a lane of its own, on as many threads as the sink allows. */
  public void push(long count, ObjLongConsumer<Lane> fill, Sink sink) {
    Parts parts = new Parts(count, sink);
    Crew.together(
        execution,
        sink.isSerial() ? 1 : Math.min(threads, count),
        () -> {
          for (Part part = parts.take(); part != null; part = parts.take()) {
            execution.checkRunning();
            fill.accept(part.lane, part.number);
            part.lane.close();
          }
        });
  }

  private record Part(long number, Lane lane) {}

  private static final class Parts {
    private final long count;
    private final Sink sink;
    private long next;

    Parts(long count, Sink sink) {
      this.count = count;
      this.sink = sink;
    }

    /** Opens the lane under the same lock, so that lanes are opened in the order of their rows. */
    synchronized @Nullable Part take() {
      return next < count ? new Part(next++, sink.open()) : null;
    }
  }
}
