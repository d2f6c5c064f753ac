package planwalk.executor;

import java.util.concurrent.atomic.AtomicLong;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.watch.Meters;

/** Makes one page read or write fail, as a broken disk would. */
final class FailingMeters extends Meters {
  private final AtomicLong pagesUntilFault;
  private final Runnable fault;

  FailingMeters(long pagesUntilFault) {
    this(
        pagesUntilFault,
        () -> {
          throw new SqlException(SqlState.IO_ERROR, "an injected fault");
        });
  }

  FailingMeters(long pagesUntilFault, Runnable fault) {
    this.pagesUntilFault = new AtomicLong(pagesUntilFault);
    this.fault = fault;
  }

  @Override
  public void tablePageRead(int node, int rows) {
    pageMoved();
  }

  @Override
  public void spillPageRead(int node) {
    pageMoved();
  }

  @Override
  public void spillPageWritten(int node) {
    pageMoved();
  }

  boolean hasFailed() {
    return pagesUntilFault.get() < 0;
  }

  private void pageMoved() {
    if (pagesUntilFault.getAndDecrement() == 0) {
      fault.run();
    }
  }
}
