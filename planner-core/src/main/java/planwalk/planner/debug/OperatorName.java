package planwalk.planner.debug;

import java.util.List;
import java.util.Optional;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outline.Category;

/**
 * An operator, known by what it does to which tables. An id would not do, as ordering the joins or
 * adding exchanges hands out the same ids to other nodes.
 *
 * @param sources the titles of the scans at or below it, sorted
 * @param nth how many such operators come before it, from the top down
 */
public record OperatorName(Category category, List<String> sources, int nth) {
  public static OperatorName of(Outline plan, Outline node) {
    var first = new OperatorName(categoryOf(node), sourcesOf(node), 0);
    int nth = first.namesakes(plan).stream().map(Outline::id).toList().indexOf(node.id());
    return new OperatorName(first.category, first.sources, nth);
  }

  /** Empty if the plan has no such operator, as when it joins its tables in another order. */
  public Optional<Outline> in(Outline plan) {
    List<Outline> namesakes = namesakes(plan);
    return nth >= 0 && nth < namesakes.size() ? Optional.of(namesakes.get(nth)) : Optional.empty();
  }

  private List<Outline> namesakes(Outline plan) {
    return plan.nodes()
        .filter(node -> categoryOf(node) == category && sourcesOf(node).equals(sources))
        .toList();
  }

  /** A subquery's join is the same operator whether or not it was decorrelated. */
  private static Category categoryOf(Outline node) {
    return node.category() == Category.DEPENDENT_JOIN ? Category.JOIN : node.category();
  }

  private static List<String> sourcesOf(Outline node) {
    return node.nodes()
        .filter(it -> it.category() == Category.SCAN)
        .map(Outline::title)
        .distinct()
        .sorted()
        .toList();
  }
}
