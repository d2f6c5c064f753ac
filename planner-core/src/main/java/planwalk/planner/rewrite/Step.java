package planwalk.planner.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Outliner;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.walk.RewriteStep;

/** One rule's firing, and the whole plan that it left. */
public record Step(String rule, Rewrite rewrite, Plan after) {
  /** Puts the step into words and pictures, given the picture of the plan before it. */
  public RewriteStep describe(Outline before) {
    Outline outline = Outliner.of(after);
    return new RewriteStep(
        List.of(rule),
        rewrite.title().full(),
        rewrite.title().brief(),
        rewrite.why().get(),
        before,
        outline,
        rewrite.plan().id(),
        changed(before, outline),
        rewrite.span());
  }

  private static Set<Integer> changed(Outline before, Outline after) {
    Map<Integer, Look> was = looks(before);
    Map<Integer, Look> is = looks(after);
    Set<Integer> changed = new TreeSet<>(was.keySet());
    changed.addAll(is.keySet());
    changed.removeIf(
        id -> was.containsKey(id) && is.containsKey(id) && is.get(id).keeps(was.get(id)));
    return changed;
  }

  private static Map<Integer, Look> looks(Outline outline) {
    Map<Integer, Look> looks = new HashMap<>();
    addLooks(outline, 0, looks);
    return looks;
  }

  private static void addLooks(Outline node, int parent, Map<Integer, Look> into) {
    List<Integer> children = node.children().stream().map(Outline::id).toList();
    into.put(node.id(), new Look(node.title() + " " + node.detail(), parent, children));
    node.children().forEach(child -> addLooks(child, node.id(), into));
  }

  private record Look(String text, int parent, List<Integer> children) {
    /** A node with one new neighbour has stayed where it was: the neighbour is what moved. */
    boolean keeps(Look earlier) {
      return text.equals(earlier.text)
          && (parent == earlier.parent || children.equals(earlier.children));
    }
  }
}
