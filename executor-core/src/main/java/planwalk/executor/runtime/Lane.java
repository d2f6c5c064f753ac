package planwalk.executor.runtime;

import planwalk.executor.page.Page;

/** One thread's way into a {@link Sink}. */
@FunctionalInterface
public interface Lane {
  void accept(Page page);

  /** Says that no more pages will come. A lane is left open if the run fails or stops early. */
  default void close() {}
}
