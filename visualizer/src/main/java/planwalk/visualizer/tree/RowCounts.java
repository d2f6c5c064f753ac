package planwalk.visualizer.tree;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.outline.Outline;

/**
 * The rows that each node passes up its edge. A node that is not in the map has no number.
 *
 * @param pipeline the nodes that rows are flowing through now
 * @param scale the rows that the thickest edge stands for
 */
public record RowCounts(
    Map<Integer, Long> byNode, boolean areEstimates, Set<Integer> pipeline, long scale) {
  /** So that a run's first row does not look like a flood. */
  private static final long LEAST_SCALE = 100;

  public static final RowCounts NONE = new RowCounts(Map.of(), false, Set.of());

  public RowCounts(Map<Integer, Long> byNode, boolean areEstimates, Set<Integer> pipeline) {
    this(byNode, areEstimates, pipeline, largest(LEAST_SCALE, byNode));
  }

  /** On a scale that also holds these counts, so that edges of two trees or moments compare. */
  public RowCounts scaledFor(Map<Integer, Long> others) {
    return new RowCounts(byNode, areEstimates, pipeline, largest(scale, others));
  }

  private static long largest(long least, Map<Integer, Long> counts) {
    return counts.values().stream().reduce(least, Math::max);
  }

  public static RowCounts estimated(Outline plan) {
    return new RowCounts(
        plan.nodes()
            .filter(node -> node.size().isPresent())
            .collect(Collectors.toMap(Outline::id, node -> node.size().orElseThrow().rows())),
        true,
        Set.of());
  }

  public static RowCounts measured(
      Outline plan, Map<Integer, Long> rowsByNode, Set<Integer> pipeline) {
    return new RowCounts(
        plan.nodes()
            .collect(Collectors.toMap(Outline::id, node -> rowsByNode.getOrDefault(node.id(), 0L))),
        false,
        pipeline);
  }
}
