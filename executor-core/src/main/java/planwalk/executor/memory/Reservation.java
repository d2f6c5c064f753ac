package planwalk.executor.memory;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Memory taken from the {@link MemoryBudget} for one purpose. Closing it gives everything back. */
public final class Reservation implements AutoCloseable {
  private final MemoryBudget.Share share;
  private final String holder;
  private long held;

  Reservation(MemoryBudget.Share share, String holder) {
    this.share = share;
    this.holder = holder;
  }

  /** Takes memory for something that can spill, if the budget has it. */
  public synchronized boolean tryGrow(long bytes) {
    boolean granted = share.tryTake(bytes);
    held += granted ? bytes : 0;
    return granted;
  }

  /** Takes memory for something that cannot spill, or ends the query. */
  public void grow(long bytes) {
    if (!tryGrow(bytes)) {
      throw new SqlException(
              SqlState.OUT_OF_MEMORY,
              "out of memory: " + holder + " does not fit in " + describe(share.limit()))
          .withHint("Ask for fewer rows or columns, or allow more memory.");
    }
  }

  /** Takes the one page without which an operator could make no progress, budget or no budget. */
  public synchronized void insist(long bytes) {
    share.change(bytes);
    held += bytes;
  }

  public synchronized void shrink(long bytes) {
    insist(-bytes);
  }

  public synchronized long held() {
    return held;
  }

  /** Gives everything back. The reservation can then grow again. */
  @Override
  public synchronized void close() {
    shrink(held);
  }

  /** A size as a setting spells it. */
  public static String describe(long bytes) {
    return bytes < 1 << 20 ? (bytes >> 10) + "kB" : (bytes >> 20) + "MB";
  }
}
