package planwalk.executor.memory;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** One operator's share of the {@link MemoryBudget}. Closing it gives everything back. */
public final class Reservation implements AutoCloseable {
  private final MemoryBudget budget;
  private final String holder;
  private long held;

  Reservation(MemoryBudget budget, String holder) {
    this.budget = budget;
    this.holder = holder;
  }

  /** Takes memory for something that cannot spill, or ends the query. */
  public synchronized void grow(long bytes) {
    if (!budget.tryTake(bytes, 0)) {
      throw new SqlException(
              SqlState.OUT_OF_MEMORY,
              "out of memory: " + holder + " does not fit in " + describe(budget.limit()))
          .withHint("Ask for fewer rows or columns, or allow more memory.");
    }
    held += bytes;
  }

  /**
   * Takes memory for something that can spill. It leaves as much as it holds, so that the operators
   * downstream are not starved.
   */
  public synchronized boolean tryGrow(long bytes) {
    boolean granted = budget.tryTake(bytes, held + bytes);
    held += granted ? bytes : 0;
    return granted;
  }

  /** Takes the few frames without which an operator could not even spill. */
  public synchronized void insist(long bytes) {
    budget.take(bytes);
    held += bytes;
  }

  public synchronized void shrink(long bytes) {
    budget.giveBack(bytes);
    held -= bytes;
  }

  /** Gives everything back. The reservation can then grow again. */
  @Override
  public synchronized void close() {
    shrink(held);
  }

  static String describe(long bytes) {
    return bytes < 1 << 20 ? (bytes >> 10) + "kB" : (bytes >> 20) + "MB";
  }
}
