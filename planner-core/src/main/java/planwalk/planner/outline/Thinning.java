package planwalk.planner.outline;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.executor.shortcut.Saving;

/** Where in a plan a run's join filters left fewer rows than the estimates are for. */
public final class Thinning {
  private Thinning() {}

  /** Each scan that dropped rows, and the nodes between it and the join that sent the filter. */
  public static Set<Integer> nodes(Outline plan, List<Saving> savings) {
    return savings.stream()
        .filter(saving -> saving.shortcut().isJoinFilter())
        .flatMap(
            saving ->
                plan.find(saving.cause()).stream()
                    .flatMap(join -> join.pathTo(saving.node()).stream().skip(1)))
        .map(Outline::id)
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The plan with "join filter" in the heading of each scan that dropped rows. */
  public static Outline marked(Outline node, List<Saving> savings) {
    if (savings.stream().noneMatch(saving -> saving.shortcut().isJoinFilter())) {
      return node;
    }
    boolean filters =
        savings.stream().anyMatch(it -> it.shortcut().isJoinFilter() && it.node() == node.id());
    return new Outline(
        node.id(),
        node.title(),
        node.detail(),
        filters ? "join filter" : node.algorithm(),
        node.span(),
        node.category(),
        node.role(),
        node.size(),
        node.outerReads(),
        node.columns(),
        node.children().stream().map(child -> marked(child, savings)).toList());
  }
}
