package planwalk.visualizer.run.fold;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;

/**
 * Knows which operators the rows are passing through, from a source up to where they come to rest.
 */
final class Pipelines {
  private final Nodes nodes;

  /** The nodes that have started and not finished, and when each was last heard. */
  private final Map<Integer, Long> running = new HashMap<>();

  /** The hash joins that send every probe row to disk. */
  private final Set<Integer> spilling = new HashSet<>();

  /** Thousands of moments share each pipeline. */
  private final Map<Set<Integer>, Set<Integer>> seen = new HashMap<>();

  private long clock;

  Pipelines(Nodes nodes) {
    this.nodes = nodes;
  }

  void hear(Event event) {
    int node = event.node();
    running.put(node, clock++);
    if (event instanceof Event.Started || event instanceof Event.Finished) {
      // An input that was stopped early never finishes.
      nodes.get(node).inputs().stream()
          .flatMap(Nodes::descendants)
          .forEach(below -> running.remove(below.id()));
      spilling.remove(node);
    }
    if (event instanceof Event.Finished) {
      running.remove(node);
    } else if (event instanceof Event.Overflowed || event instanceof Event.FirstEvicted) {
      spilling.add(node);
    } else if (event instanceof Event.FirstKept) {
      spilling.remove(node);
    }
  }

  /** The ids of the pipeline in which a node is working. */
  Set<Integer> through(PhysicalPlan node) {
    Set<Integer> ids = new HashSet<>(Set.of(node.id()));
    boolean flows = true;
    PhysicalPlan at = node;
    for (PhysicalPlan input = feeder(at); input != null; at = input, input = feeder(at)) {
      if (stopsIn(input, at)) {
        if (at.id() != node.id()) {
          break;
        }
        flows = false;
      }
      ids.add(input.id());
    }
    at = node;
    for (PhysicalPlan next = nodes.consumer(at);
        flows && next != null;
        at = next, next = nodes.consumer(at)) {
      ids.add(next.id());
      flows = !stopsIn(at, next);
    }
    return seen.computeIfAbsent(ids, Set::copyOf);
  }

  /** The running input that was heard last. */
  private @Nullable PhysicalPlan feeder(PhysicalPlan node) {
    return node.inputs().stream()
        .map(nodes::reporter)
        .filter(input -> running.containsKey(input.id()) && nodes.isWithin(input, node))
        .max(Comparator.comparingLong(input -> running.getOrDefault(input.id(), 0L)))
        .orElse(null);
  }

  /** Whether the consumer keeps this input's rows, and gives nothing for them at once. */
  private boolean stopsIn(PhysicalPlan input, PhysicalPlan consumer) {
    if (consumer instanceof PhysicalPlan.Join join) {
      Side side = nodes.isWithin(input, join.left()) ? Side.LEFT : Side.RIGHT;
      return switch (join.method()) {
        case JoinMethod.SortMerge merge -> !merge.inOrder().contains(side);
        case JoinMethod.Hash _ -> side == join.held() || spilling.contains(join.id());
        case JoinMethod.NestedLoop _, JoinMethod.BlockNestedLoop _, JoinMethod.IndexNestedLoop _ ->
            false;
      };
    }
    return Nodes.waitsForAll(consumer) || consumer instanceof PhysicalPlan.Exchange;
  }
}
