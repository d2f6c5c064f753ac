package planwalk.executor.runtime;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import planwalk.executor.page.Jobs;

/** Lends a worker's threads to work that comes between two pipelines, such as a table's build. */
public record CrewJobs(Execution execution, int threads) implements Jobs {
  /** Waking a thread costs as much as the work on some thousands of rows. */
  private static final int ROWS_WORTH_A_THREAD = 1 << 14;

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
}
