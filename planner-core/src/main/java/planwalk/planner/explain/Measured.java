package planwalk.planner.explain;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.planner.findings.Finding;
import planwalk.planner.findings.Findings;
import planwalk.planner.walk.Walk;

/**
 * What ANALYZE adds to a plan.
 *
 * @param lookedUp the scans that an index join reads a key at a time
 */
public record Measured(
    Stats stats,
    Counters counters,
    RunOptions options,
    Set<Integer> lookedUp,
    List<Finding> findings) {
  /** Confirming a finding may take further runs, which the figures leave out. */
  public static Measured of(Duration planTime, Walk walk, Cancellation cancellation) {
    return new Measured(
        Stats.of(planTime, walk.planning(), walk.outcome()),
        walk.outcome().counters(),
        walk.settings().runOptions(),
        lookedUp(walk.planning().physical()),
        Findings.of(walk, cancellation));
  }

  private static Set<Integer> lookedUp(PhysicalPlan plan) {
    return NodePages.inputsFirst(plan)
        .flatMap(
            node ->
                node instanceof PhysicalPlan.Join join
                        && join.method() instanceof JoinMethod.IndexNestedLoop
                    ? NodePages.inputsFirst(join.input(join.held().other()))
                    : Stream.empty())
        .map(PhysicalPlan::id)
        .collect(Collectors.toUnmodifiableSet());
  }
}
