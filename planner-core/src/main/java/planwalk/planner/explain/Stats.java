package planwalk.planner.explain;

import java.time.Duration;
import planwalk.executor.Outcome;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Planning;

/**
 * What one query cost.
 *
 * @param planMs from text to physical plan
 * @param runMs from there to the last result row
 * @param rowsRead rows read from tables
 * @param pageReads table and spill pages read
 * @param pageWrites spill pages written
 * @param peakPages the most frames that one operator held
 * @param peakBytes the most working memory that the query held
 * @param rewriteSteps how many rewrite steps the plan took
 * @param subqueryRuns how often a dependent join reran its right side
 * @param rowsExchanged rows that left the worker that they were on
 * @param rowsGathered those of them that the last gather took to the result
 */
public record Stats(
    double planMs,
    double runMs,
    long rowsRead,
    long pageReads,
    long pageWrites,
    long peakPages,
    long peakBytes,
    int rewriteSteps,
    long subqueryRuns,
    long rowsExchanged,
    long rowsGathered) {
  /** For a result that no plan made. */
  public static final Stats NONE = new Stats(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  public static Stats of(Duration planTime, Planning planning, Outcome outcome) {
    Counters counters = outcome.counters();
    return new Stats(
        millis(planTime),
        millis(outcome.runTime()),
        counters.rowsRead(),
        counters.pageReads(),
        counters.pageWrites(),
        counters.peakPages(),
        counters.peakBytes(),
        planning.stepCount(),
        counters.subqueryRuns(),
        counters.traffic().rowsExchanged(),
        counters.traffic().rowsGathered());
  }

  private static double millis(Duration time) {
    return time.toNanos() / 1e6;
  }
}
