package planwalk.planner.explain;

import java.time.Duration;
import planwalk.executor.Outcome;
import planwalk.executor.trace.Counters;
import planwalk.planner.walk.Planning;

/** What ANALYZE adds to a plan. */
public record Measured(Stats stats, Counters counters) {
  public static Measured of(Duration planTime, Planning planning, Outcome outcome) {
    return new Measured(Stats.of(planTime, planning, outcome), outcome.counters());
  }
}
