package planwalk.packaging.bench;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.stream.Stream;

/** Takes the median of several runs, after two to warm up. */
record Stopwatch(int timedRuns) {
  private static final int WARM_UP_RUNS = 2;

  interface Work {
    void run() throws SQLException;
  }

  /** The milliseconds of each piece of work. They take turns, so a busy machine slows all alike. */
  double[] medians(Work... works) throws SQLException {
    double[][] times = new double[works.length][timedRuns];
    for (int run = -WARM_UP_RUNS; run < timedRuns; run++) {
      for (int i = 0; i < works.length; i++) {
        long start = System.nanoTime();
        works[i].run();
        times[i][Math.max(0, run)] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Stream.of(times).mapToDouble(Stopwatch::median).toArray();
  }

  private static double median(double[] times) {
    Arrays.sort(times);
    return times[times.length / 2];
  }
}
