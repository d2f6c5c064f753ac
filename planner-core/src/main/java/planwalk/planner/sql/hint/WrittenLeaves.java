package planwalk.planner.sql.hint;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** The leaves of a plan as written, by their ids. */
final class WrittenLeaves {
  private final Set<Integer> nodes = new HashSet<>();
  private final Set<Integer> leaves = new HashSet<>();
  private final Map<Integer, Plan> definitions = new HashMap<>();
  private final List<Plan> subqueries;

  WrittenLeaves(Plan root, List<Plan> fromItems) {
    List<Plan> all = Plans.nodesWithSubqueries(root).toList();
    for (Plan node : all) {
      nodes.add(node.id());
      if (node instanceof Plan.With with) {
        definitions.put(with.id(), with.definition());
      } else if (node.inputs().isEmpty()) {
        leaves.add(node.id());
      }
    }
    // The binder spells GROUPING SETS as a join with rows of its own, which is no join of the
    // user's.
    Set<Integer> named = fromItems.stream().map(Plan::id).collect(Collectors.toSet());
    for (Plan node : all) {
      if (node instanceof Plan.AnyJoin join
          && join.left() instanceof Plan.Values rows
          && !named.contains(rows.id())) {
        leaves.remove(rows.id());
      }
    }
    subqueries =
        all.stream().flatMap(node -> Plans.subqueries(node).stream()).map(it -> it.plan()).toList();
  }

  Set<Integer> all() {
    return Set.copyOf(leaves);
  }

  /** Whether a part is in the plan. The binder reads some expressions twice, and keeps one. */
  boolean isKept(Plan part) {
    return nodes.contains(part.id());
  }

  /** Whether a part reads just what some subquery in an expression does. */
  boolean isSubquery(Plan part) {
    Set<Integer> own = of(part);
    return subqueries.stream().anyMatch(subquery -> of(subquery).equals(own));
  }

  /** A WITH query may be inlined, so what reads one has its leaves too. */
  Set<Integer> of(Plan part) {
    Set<Integer> found = new HashSet<>();
    add(part, found, new HashSet<>());
    return Set.copyOf(found);
  }

  private void add(Plan part, Set<Integer> found, Set<Integer> ownersSeen) {
    for (Plan node : Plans.nodesWithSubqueries(part).toList()) {
      if (leaves.contains(node.id())) {
        found.add(node.id());
      }
      if (node instanceof Plan.SharedScan scan && ownersSeen.add(scan.owner())) {
        Plan definition = definitions.get(scan.owner());
        if (definition != null) {
          add(definition, found, ownersSeen);
        }
      }
    }
  }
}
