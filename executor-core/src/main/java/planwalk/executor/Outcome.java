package planwalk.executor;

import java.time.Duration;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Recording;

/**
 * How a run ended. After an error the result is empty, and the counters and the recording reach up
 * to the error.
 *
 * @param replay the way back into a watched run
 */
public record Outcome(
    Result result,
    Counters counters,
    Recording recording,
    Optional<Replay> replay,
    Optional<SqlException> error,
    Duration runTime) {

  /** This outcome, if it is a success. */
  public Outcome orThrow() {
    if (error.isPresent()) {
      throw error.get();
    }
    return this;
  }
}
