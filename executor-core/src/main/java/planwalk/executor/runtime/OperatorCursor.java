package planwalk.executor.runtime;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;

/**
 * Pulls pages from an operator, which can only push them. The operator runs on a virtual thread and
 * the two take turns, so nothing happens at the same time and the order of events is fixed.
 */
public final class OperatorCursor implements PageCursor {
  private final Semaphore operatorsTurn = new Semaphore(0);
  private final Semaphore readersTurn = new Semaphore(0);
  private @Nullable Page page;
  private @Nullable Throwable failure;
  private boolean ended;
  private boolean closed;

  public OperatorCursor(Operator operator) {
    Thread.ofVirtual().start(Crew.withShare(() -> produce(operator)));
  }

  private void produce(Operator operator) {
    operatorsTurn.acquireUninterruptibly();
    try {
      if (!closed) {
        EarlyStop.readWhile(operator, this::handOver);
      }
    } catch (RuntimeException | Error e) {
      failure = e;
    } finally {
      ended = true;
      page = null;
      readersTurn.release();
    }
  }

  private boolean handOver(Page next) {
    if (next.size() > 0) {
      page = next;
      readersTurn.release();
      operatorsTurn.acquireUninterruptibly();
    }
    return !closed;
  }

  @Override
  public @Nullable Page next() {
    if (!ended) {
      operatorsTurn.release();
      readersTurn.acquireUninterruptibly();
      Execution.rethrow(failure);
    }
    return page;
  }

  /** Lets the operator unwind, so that it frees what it holds. */
  @Override
  public void close() {
    closed = true;
    next();
  }
}
