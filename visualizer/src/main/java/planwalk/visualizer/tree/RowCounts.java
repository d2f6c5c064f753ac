package planwalk.visualizer.tree;

import java.util.Map;
import java.util.stream.Collectors;
import planwalk.planner.outline.Outline;

/** The rows that each node passes up its edge. A node that is not in the map has no number. */
public record RowCounts(Map<Integer, Long> byNode, boolean areEstimates) {
  public static final RowCounts NONE = new RowCounts(Map.of(), false);

  public static RowCounts estimated(Outline plan) {
    return new RowCounts(
        plan.nodes()
            .filter(node -> node.size().isPresent())
            .collect(Collectors.toMap(Outline::id, node -> node.size().orElseThrow().rows())),
        true);
  }

  public static RowCounts measured(Outline plan, Map<Integer, Long> rowsByNode) {
    return new RowCounts(
        plan.nodes()
            .collect(Collectors.toMap(Outline::id, node -> rowsByNode.getOrDefault(node.id(), 0L))),
        false);
  }
}
