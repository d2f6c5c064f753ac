package planwalk.executor.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;

/**
 * A stretch of work that an {@link EarlyStop} may not cut short. A reader that has had enough gets
 * no more pages, but its stop takes effect only at {@link #end}.
 */
public final class Uninterrupted {
  private EarlyStop.@Nullable Enough stop;

  /** The way to the reader while the work lasts. */
  public Lane toward(Lane reader) {
    return new Lane() {
      @Override
      public void accept(Page page) {
        unlessStopped(reader, lane -> lane.accept(page));
      }

      @Override
      public void close() {
        unlessStopped(reader, Lane::close);
      }
    };
  }

  public void end() {
    if (stop != null) {
      throw stop;
    }
  }

  private void unlessStopped(Lane reader, Consumer<Lane> call) {
    if (stop == null) {
      try {
        call.accept(reader);
      } catch (EarlyStop.Enough enough) {
        stop = enough;
      }
    }
  }
}
