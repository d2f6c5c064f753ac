package planwalk.visualizer.run.workers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** A worker with so much more than an even share that the others must wait for it. */
record Straggler(int worker, long rows, long total, long evenShare) {
  private static final double TIMES_AN_EVEN_SHARE = 1.5;

  /** A few rows are always uneven, and that is no lesson. */
  private static final long FEWEST_EXTRA_ROWS = 4;

  static Optional<Straggler> among(List<Integer> workers, IntToLongFunction rowsOf) {
    int most = Collections.max(workers, Comparator.comparingLong(rowsOf::applyAsLong));
    long rows = rowsOf.applyAsLong(most);
    long total = workers.stream().mapToLong(rowsOf::applyAsLong).sum();
    double even = (double) total / workers.size();
    return rows >= even * TIMES_AN_EVEN_SHARE && rows - even >= FEWEST_EXTRA_ROWS
        ? Optional.of(new Straggler(most, rows, total, Math.round(even)))
        : Optional.empty();
  }
}
