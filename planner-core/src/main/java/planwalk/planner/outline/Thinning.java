package planwalk.planner.outline;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.executor.shortcut.Saving;
import planwalk.executor.shortcut.Shortcut;

/** Where in a plan a run's shortcuts left fewer rows than the estimates are for. */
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

  /** The sorts and windows that dropped rows, as only their first few were wanted. */
  public static Set<Integer> topN(List<Saving> savings) {
    return savings.stream()
        .filter(saving -> saving.shortcut() == Shortcut.FIRST_ROWS)
        .map(Saving::node)
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The plan with "join filter" or "top n" in the heading of each node that dropped rows. */
  public static Outline marked(Outline node, List<Saving> savings) {
    Set<Integer> topN = topN(savings);
    if (topN.isEmpty() && savings.stream().noneMatch(it -> it.shortcut().isJoinFilter())) {
      return node;
    }
    boolean filters =
        savings.stream().anyMatch(it -> it.shortcut().isJoinFilter() && it.node() == node.id());
    return new Outline(
        node.id(),
        node.title(),
        node.detail(),
        filters ? "join filter" : topN.contains(node.id()) ? "top n" : node.algorithm(),
        node.span(),
        node.category(),
        node.role(),
        node.size(),
        node.outerReads(),
        node.columns(),
        node.children().stream().map(child -> marked(child, savings)).toList());
  }
}
