package planwalk.planner.walk;

import java.util.List;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;

/**
 * One rewrite of the whole plan. Its plans are outlined only when they are looked at, as a hundred
 * subqueries take hundreds of steps over hundreds of nodes.
 *
 * @param rules the rule's name, such as "PastAggregate", or several if clean-ups were folded
 * @param title such as "Push the dependent join past the aggregate"
 * @param shortTitle such as "Past the aggregate"
 * @param why why the step is right, with emphasis marked as **bold**
 * @param focus the id of the node that the step is about
 * @param span the SQL that the step is about
 */
public record RewriteStep(
    List<String> rules,
    String title,
    String shortTitle,
    String why,
    Lazy<Outline> earlier,
    Lazy<Outline> later,
    int focus,
    Lazy<Set<Integer>> changes,
    Span span) {

  public Outline before() {
    return earlier.get();
  }

  public Outline after() {
    return later.get();
  }

  /** The ids of the nodes that are new, gone, moved or altered. */
  public Set<Integer> changed() {
    return changes.get();
  }

  /** The names of the rules, as one text. */
  public String rule() {
    return String.join(" + ", rules);
  }
}
