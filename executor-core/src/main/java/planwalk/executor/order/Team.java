package planwalk.executor.order;

import java.util.function.IntConsumer;

/** The threads that may share a piece of work, and the check that may stop it. */
public interface Team {
  int size();

  /** Does a job for each number below {@code jobs}, and returns when all are done. */
  void forEach(int jobs, IntConsumer job);

  void checkRunning();

  /** Just the calling thread. */
  static Team alone(Runnable checkRunning) {
    return new Team() {
      @Override
      public int size() {
        return 1;
      }

      @Override
      public void forEach(int jobs, IntConsumer job) {
        for (int i = 0; i < jobs; i++) {
          checkRunning.run();
          job.accept(i);
        }
      }

      @Override
      public void checkRunning() {
        checkRunning.run();
      }
    };
  }
}
