package planwalk.executor.page;

import java.util.function.IntConsumer;

/** The threads among which a long loop over rows in memory may be shared. */
public interface Jobs {
  Jobs ONE_BY_ONE =
      new Jobs() {
        @Override
        public int threads() {
          return 1;
        }

        @Override
        public void forEach(int count, IntConsumer job) {
          for (int i = 0; i < count; i++) {
            job.accept(i);
          }
        }
      };

  /** So many rows fit in the processor's nearest cache, with what is worked out from them. */
  int STRETCH_ROWS = 2048;

  /** Work on one stretch of rows. */
  @FunctionalInterface
  interface Stretch {
    void run(int from, int count);
  }

  int threads();

  /** Does a job for each number below {@code count}, and returns when all are done. */
  void forEach(int count, IntConsumer job);

  /** Does a job for each stretch of this many rows. */
  default void forStretches(int rows, Stretch job) {
    forEach(
        Math.ceilDiv(rows, STRETCH_ROWS),
        i -> job.run(i * STRETCH_ROWS, Math.min(STRETCH_ROWS, rows - i * STRETCH_ROWS)));
  }
}
