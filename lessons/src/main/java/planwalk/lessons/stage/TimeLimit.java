package planwalk.lessons.stage;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;

/** Cuts off work that runs away. Unlike {@code statement_timeout}, no SQL can lift it. */
public record TimeLimit(Duration time) {
  public static final TimeLimit FOR_A_LESSON = new TimeLimit(Duration.ofSeconds(60));
  public static final TimeLimit FOR_AN_ANSWER = new TimeLimit(Duration.ofSeconds(10));
  private static final Duration POLL = Duration.ofMillis(20);

  /** Raises SQLSTATE 57014 only if the caller cancelled, and 54000 if the time ran out. */
  public <T> T run(Cancellation caller, Function<Cancellation, T> work) {
    Cancellation limited = new Cancellation();
    long start = System.nanoTime();
    Thread.startVirtualThread(
        () -> {
          while (!limited.isCancelled()) {
            if (caller.isCancelled() || System.nanoTime() - start > time.toNanos()) {
              limited.cancel();
            }
            LockSupport.parkNanos(POLL.toNanos());
          }
        });
    try {
      caller.check();
      return work.apply(limited);
    } catch (SqlException error) {
      caller.check();
      if (error.state() != SqlState.QUERY_CANCELED) {
        throw error;
      }
      throw new SqlException(
          SqlState.PROGRAM_LIMIT_EXCEEDED,
          limited.isCancelled()
              ? "the SQL was cut off after " + Words.count(time.toSeconds(), "second")
              : error.getMessage());
    } finally {
      limited.cancel();
    }
  }
}
