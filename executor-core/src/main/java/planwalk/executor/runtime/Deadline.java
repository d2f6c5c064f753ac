package planwalk.executor.runtime;

import java.time.Duration;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Stops work that has been cancelled or has run out of time. The clock starts when it is made. */
public final class Deadline {
  private final Cancellation cancellation;
  private final long timeoutNanos;
  private final long startNanos = System.nanoTime();

  public Deadline(Cancellation cancellation, Optional<Duration> timeout) {
    this.cancellation = cancellation;
    this.timeoutNanos = timeout.map(Duration::toNanos).orElse(Long.MAX_VALUE);
  }

  public void check() {
    cancellation.check();
    if (timeoutNanos != Long.MAX_VALUE && System.nanoTime() - startNanos > timeoutNanos) {
      throw new SqlException(
          SqlState.QUERY_CANCELED, "canceling statement due to statement timeout");
    }
  }
}
