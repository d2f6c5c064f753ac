package planwalk.planner.explain;

import java.time.Duration;
import planwalk.executor.Outcome;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Planning;

/** What ANALYZE adds to a plan. */
public record Measured(Stats stats, Counters counters, RunOptions options) {
  public static Measured of(
      Duration planTime, Planning planning, Outcome outcome, RunOptions options) {
    return new Measured(Stats.of(planTime, planning, outcome), outcome.counters(), options);
  }
}
