package planwalk.planner.hint;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The hints of a statement and of the views that it reads.
 *
 * @param all those of an inner SELECT before those of the SELECT around it
 * @param written the leaves that the user wrote, as against those that the planner makes
 * @param names what a hint may call a leaf, for each that has a name of its own
 * @param keptJoins the leaves under each join of an earlier plan, if its order is to be kept
 */
public record Hints(
    List<Hint> all,
    Set<Integer> written,
    Map<Integer, String> names,
    List<Set<Integer>> keptJoins) {
  public static final Hints NONE = new Hints(List.of(), Set.of(), Map.of(), List.of());

  public Hints with(List<Hint> others) {
    return new Hints(List.copyOf(others), written, names, keptJoins);
  }

  public Hints keeping(List<Set<Integer>> joins) {
    return new Hints(all, written, names, joins);
  }
}
