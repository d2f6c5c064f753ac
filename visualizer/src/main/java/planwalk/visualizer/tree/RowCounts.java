package planwalk.visualizer.tree;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.outline.Outline;

/**
 * The rows that each node passes up its edge. A node that is not in the map has no number.
 *
 * @param pipeline the nodes that rows are flowing through now
 */
public record RowCounts(Map<Integer, Long> byNode, boolean areEstimates, Set<Integer> pipeline) {
  public static final RowCounts NONE = new RowCounts(Map.of(), false, Set.of());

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
