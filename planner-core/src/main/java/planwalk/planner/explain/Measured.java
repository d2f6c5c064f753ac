package planwalk.planner.explain;

import java.time.Duration;
import java.util.List;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.planner.findings.Finding;
import planwalk.planner.findings.Findings;
import planwalk.planner.walk.Walk;

/** What ANALYZE adds to a plan. */
public record Measured(Stats stats, Counters counters, RunOptions options, List<Finding> findings) {
  /** Confirming a finding may take further runs, which the figures leave out. */
  public static Measured of(Duration planTime, Walk walk, Cancellation cancellation) {
    return new Measured(
        Stats.of(planTime, walk.planning(), walk.outcome()),
        walk.outcome().counters(),
        walk.settings().runOptions(),
        Findings.of(walk, cancellation));
  }
}
