package planwalk.executor.runtime;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Lets one thread stop a statement that another is running. */
public final class Cancellation {
  private volatile boolean cancelled;

  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** Raises the error that ends the statement, if it has been cancelled. */
  public void check() {
    if (cancelled) {
      throw new SqlException(SqlState.QUERY_CANCELED, "canceling statement due to user request");
    }
  }
}
