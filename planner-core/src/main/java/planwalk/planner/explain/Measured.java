package planwalk.planner.explain;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Senders;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.planner.findings.Finding;
import planwalk.planner.findings.Findings;
import planwalk.planner.outline.Thinning;
import planwalk.planner.walk.Walk;

/**
 * What ANALYZE adds to a plan.
 *
 * @param lookedUp the scans that an index join reads a key at a time
 * @param askedOfOne the nodes that only the shard for a key runs, each time that they are wanted
 * @param thinned the nodes that a join filter left with fewer rows than their estimates are for
 */
public record Measured(
    Stats stats,
    Counters counters,
    RunOptions options,
    Set<Integer> lookedUp,
    Set<Integer> askedOfOne,
    Set<Integer> thinned,
    List<Finding> findings) {
  /** Confirming a finding may take further runs, which the figures leave out. */
  public static Measured of(Duration planTime, Walk walk, Cancellation cancellation) {
    return new Measured(
        Stats.of(planTime, walk.planning(), walk.outcome()),
        walk.outcome().counters(),
        walk.settings().runOptions(),
        lookedUp(walk.planning().physical()),
        askedOfOne(walk.planning().physical()),
        Thinning.nodes(walk.planning().outline(), walk.outcome().counters().savings()),
        Findings.of(walk, cancellation));
  }

  /** How often each worker that ran a node started it, in the workers' order. */
  List<Long> runsByWorker(int node) {
    return counters.byTask().entrySet().stream()
        .sorted(Comparator.comparingInt(task -> task.getKey().worker()))
        .flatMap(task -> Stream.ofNullable(task.getValue().runsByNode().get(node)))
        .toList();
  }

  /** Workers run a node side by side, unless they are asked one at a time. */
  long runs(int node) {
    return askedOfOne.contains(node)
        ? runsByWorker(node).stream().mapToLong(Long::longValue).sum()
        : counters.runsByNode().getOrDefault(node, 1L);
  }

  private static Set<Integer> askedOfOne(PhysicalPlan plan) {
    return NodePages.inputsFirst(plan)
        .filter(
            node ->
                node instanceof PhysicalPlan.Exchange it && it.from() instanceof Senders.OwnerOf)
        .flatMap(exchange -> fragmentFrom(exchange.inputs().getFirst()))
        .map(PhysicalPlan::id)
        .collect(Collectors.toUnmodifiableSet());
  }

  private static Stream<PhysicalPlan> fragmentFrom(PhysicalPlan top) {
    Stream<PhysicalPlan> below =
        top instanceof PhysicalPlan.Exchange ? Stream.empty() : top.inputs().stream();
    return Stream.concat(Stream.of(top), below.flatMap(Measured::fragmentFrom));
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
