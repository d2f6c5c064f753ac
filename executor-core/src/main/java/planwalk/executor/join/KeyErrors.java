package planwalk.executor.join;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.Side;

/**
 * Holds back an error in a key, such as a division by zero, until the other side has shown a row.
 * The query asked for a condition on pairs, and with no pair it would never have been evaluated.
 */
public final class KeyErrors {
  private final Set<Side> sidesWithRows = EnumSet.noneOf(Side.class);
  private @Nullable SqlException pending;

  /** Forgets the last run. */
  public synchronized void reset() {
    sidesWithRows.clear();
    pending = null;
  }

  public synchronized void noteRows(Side side) {
    sidesWithRows.add(side);
    if (pending != null && sidesWithRows.size() == 2) {
      throw pending;
    }
  }

  public synchronized void noteError(Side side, SqlException error) {
    pending = pending == null ? error : pending;
    noteRows(side);
  }

  public synchronized boolean isPending() {
    return pending != null;
  }
}
