package planwalk.planner.logical;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A second use of a plan, whose nodes and columns have ids of their own. */
public final class PlanCopy {
  private final Map<Integer, Integer> nodeIds = new HashMap<>();
  private final Map<Column, Column> columns = new HashMap<>();

  /** A read of a part outside the plan keeps its sources, even if it gives them under their ids. */
  private final Map<Integer, List<Column>> outsideSources = new HashMap<>();

  private final Plan plan;

  /** Copies a plan whose subqueries have become joins. */
  public PlanCopy(Plan original, Ids ids) {
    for (Plan node : Plans.nodes(original).toList()) {
      nodeIds.put(node.id(), ids.copyOfNode(node.id()));
      node.columns().forEach(column -> columns.computeIfAbsent(column, ids::copyOf));
      if (node instanceof Plan.SharedScan scan && !nodeIds.containsKey(scan.owner())) {
        outsideSources.put(scan.id(), scan.sources());
      }
    }
    this.plan = Plans.transform(Renames.in(original, columns), this::renumber);
  }

  public Plan plan() {
    return plan;
  }

  /** What stands for these columns of the original. */
  public List<Column> of(List<Column> originals) {
    return originals.stream().map(this::of).toList();
  }

  private Column of(Column original) {
    return columns.getOrDefault(original, original);
  }

  /** What the node reads is renamed already, so this sees to its id and the columns it makes. */
  private Plan renumber(Plan node) {
    Plan copy = new Relabeling(id -> nodeIds.getOrDefault(id, id), this::of, span -> span).of(node);
    List<Column> kept = outsideSources.get(node.id());
    return kept != null && copy instanceof Plan.SharedScan it
        ? new Plan.SharedScan(it.id(), it.span(), it.owner(), it.name(), it.columns(), kept)
        : copy;
  }
}
