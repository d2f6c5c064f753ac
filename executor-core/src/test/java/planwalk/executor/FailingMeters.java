package planwalk.executor;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.trace.Meters;

/** Makes one page read or write fail, as a broken disk would. */
final class FailingMeters extends Meters {
  private long pagesUntilFault;

  FailingMeters(long pagesUntilFault) {
    this.pagesUntilFault = pagesUntilFault;
  }

  @Override
  public void tablePageRead(int rows) {
    pageMoved();
  }

  @Override
  public void spillPageRead() {
    pageMoved();
  }

  @Override
  public void spillPageWritten() {
    pageMoved();
  }

  private void pageMoved() {
    if (pagesUntilFault-- == 0) {
      throw new SqlException(SqlState.IO_ERROR, "an injected fault");
    }
  }
}
