package planwalk.executor.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Shares out a run's threads: first among the workers, and then within each among its pages. */
public final class Crew {
  private static final Executor HELPERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("engine-", 1).daemon().factory());

  /** How many threads the worker that this thread serves may use, while others work beside it. */
  private static final ScopedValue<Integer> SHARE = ScopedValue.newInstance();

  private Crew() {}

  /** Whether {@link #forEachWorker} would run so many workers at the same time. */
  public static boolean worksAtOnce(Execution execution, int workers) {
    return workers > 1 && execution.threads() > 1;
  }

  /**
   * Does a job for each worker, which gets an equal share of the threads. One does them in order.
   */
  public static void forEachWorker(Execution execution, int workers, IntConsumer job) {
    // The thread that gets here may be serving one worker, but the others are waiting for it.
    int threads = execution.threads();
    ScopedValue.Carrier share = ScopedValue.where(SHARE, threads / Math.clamp(workers, 1, threads));
    new CrewJobs(execution, threads).forEach(workers, i -> share.run(() -> job.accept(i)));
  }

  /** How many threads a pipeline that starts on this thread may use. */
  static int share(Execution execution) {
    return SHARE.orElse(execution.threads());
  }

  /** The same work, which keeps this thread's share if another thread does it. */
  static Runnable withShare(Runnable work) {
    if (!SHARE.isBound()) {
      return work;
    }
    ScopedValue.Carrier share = ScopedValue.where(SHARE, SHARE.get());
    return () -> share.run(work);
  }

  /** Runs the same work on several threads, this among them. If one fails, they all stop. */
  static void together(Execution execution, long threads, Runnable work) {
    if (threads <= 1) {
      work.run();
      return;
    }
    Runnable guarded =
        () -> {
          try {
            work.run();
          } catch (RuntimeException | Error failure) {
            execution.fail(failure);
          }
        };
    CompletableFuture<?>[] helpers =
        Stream.generate(() -> CompletableFuture.runAsync(guarded, HELPERS))
            .limit(threads - 1)
            .toArray(CompletableFuture<?>[]::new);
    guarded.run();
    CompletableFuture.allOf(helpers).join();
    execution.checkRunning();
  }
}
