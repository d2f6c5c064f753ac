package planwalk.planner.outline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import planwalk.executor.table.Table;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** A scan is called by its table's name. Its alias is added only to tell it from another. */
public final class Aliases {
  private Aliases() {}

  /** The plan without the aliases of the tables that it reads only once. */
  public static Plan onlyWhereNeeded(Plan plan) {
    Map<Table, Set<Integer>> scans = new HashMap<>();
    for (Plan node : Plans.nodesWithSubqueries(plan).toList()) {
      if (node instanceof Plan.Scan scan) {
        scans.computeIfAbsent(scan.table(), _ -> new HashSet<>()).add(scan.id());
      }
    }
    return Plans.transformWithSubqueries(
        plan,
        node ->
            node instanceof Plan.Scan it && Set.of(it.id()).equals(scans.get(it.table()))
                ? new Plan.Scan(
                    it.id(), it.span(), it.table(), it.table().name(), it.columns(), it.positions())
                : node);
  }
}
