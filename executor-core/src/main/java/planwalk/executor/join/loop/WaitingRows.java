package planwalk.executor.join.loop;

import org.jspecify.annotations.Nullable;
import planwalk.executor.join.JoinSteps;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Frames;
import planwalk.executor.runtime.Operator;
import planwalk.executor.spill.SpillFile;
import planwalk.executor.spill.SpilledRows;

/**
 * Fills a loop's first block on all threads. They cannot pause while the inner side goes past, so
 * any rows that do not fit wait on disk.
 */
final class WaitingRows implements AutoCloseable {
  private final JoinSteps join;
  private final Frames frames;
  private @Nullable SpillFile file;
  private @Nullable SpilledRows waiting;

  WaitingRows(JoinSteps join, Frames frames) {
    this.join = join;
    this.frames = frames;
  }

  /** Holds as many of the outer rows as fit, and returns the rest. */
  Operator holdFirstBlock(Operator outer) {
    outer.run(() -> page -> add(page.load()));
    if (waiting == null) {
      return _ -> {};
    }
    waiting.flush();
    return join.reader(join.held, waiting);
  }

  private synchronized void add(Page page) {
    Page rest = waiting == null ? join.hold(page, frames) : page;
    if (rest.size() > 0) {
      if (waiting == null) {
        file = join.execution.newSpillFile(join.memory);
        waiting = file.newList(join.matcher.types(join.held), _ -> {});
      }
      waiting.add(rest);
    }
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }
}
