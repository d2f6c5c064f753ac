package planwalk.planner.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/**
 * A sort that reads a graph's rows through nothing but filters and projections, and so need not be
 * done if they come in its order.
 *
 * @param path the sort and then the nodes below it, or nothing if there is no such sort
 */
record SortAbove(List<Plan.Unary> path) {
  static final SortAbove NONE = new SortAbove(List.of());

  /** What lies above the input of this node. */
  SortAbove through(Plan node) {
    if (node instanceof Plan.Sort sort) {
      return new SortAbove(List.of(sort));
    }
    if (path.isEmpty() || !(node instanceof Plan.Filter || node instanceof Plan.Project)) {
      return NONE;
    }
    List<Plan.Unary> longer = new ArrayList<>(path);
    longer.add((Plan.Unary) node);
    return new SortAbove(longer);
  }

  /** The columns of the graph that it may sort by. */
  Set<Column> keys() {
    Set<Column> keys = new HashSet<>();
    for (Plan.Unary node : path) {
      if (node instanceof Plan.Project project) {
        for (var item : project.items()) {
          if (keys.contains(item.column()) && item.value() instanceof Expr.ColumnRef ref) {
            keys.add(ref.column());
          }
        }
      } else if (node instanceof Plan.Sort) {
        keys.addAll(Plans.columnsRead(node));
      }
    }
    return keys;
  }

  /** The sort as it would be over this plan for the graph. */
  Optional<Plan.Sort> over(Plan joins) {
    Plan plan = joins;
    for (Plan.Unary node : path.reversed()) {
      plan = Plans.withInput(node, plan);
    }
    return plan instanceof Plan.Sort sort ? Optional.of(sort) : Optional.empty();
  }
}
