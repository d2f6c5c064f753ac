package planwalk.executor.memory;

import planwalk.executor.watch.Meters;

/**
 * The working memory that a query's operators share, in bytes.
 *
 * <p>Up to half of it is promised in equal parts to the operators, so that each can spill and make
 * progress whatever the others hold. The rest is a pool, and whoever finds the pool empty spills.
 */
public final class MemoryBudget {
  private static final long LARGEST_PROMISE = 32 << 20;

  private final long limit;
  private final Meters meters;
  private int shares;
  private long used;
  private long usedOfPool;

  public MemoryBudget(long limit, Meters meters) {
    this.limit = limit;
    this.meters = meters;
  }

  /** Registers an operator. All do so before any runs, as each one changes what is promised. */
  public OperatorMemory forOperator(String name) {
    return new OperatorMemory(name, new Share(), new Share());
  }

  public synchronized long used() {
    return used;
  }

  /** One promised part of the budget, which may also draw on the pool. */
  final class Share {
    private long held;

    private Share() {
      shares++;
    }

    long limit() {
      return limit;
    }

    long promised() {
      return Math.min(limit / 2 / shares, LARGEST_PROMISE);
    }

    boolean tryTake(long bytes) {
      synchronized (MemoryBudget.this) {
        long fromPool = beyondPromise(held + bytes) - beyondPromise(held);
        boolean granted = fromPool == 0 || usedOfPool + fromPool <= limit - shares * promised();
        if (granted) {
          change(bytes);
        }
        return granted;
      }
    }

    void change(long bytes) {
      synchronized (MemoryBudget.this) {
        usedOfPool += beyondPromise(held + bytes) - beyondPromise(held);
        held += bytes;
        used += bytes;
        meters.bytesHeld(used);
      }
    }

    private long beyondPromise(long bytes) {
      return Math.max(0, bytes - promised());
    }
  }
}
