package planwalk.planner.hint;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;

/**
 * The hints of a statement and of the views that it reads.
 *
 * @param all those of an inner SELECT before those of the SELECT around it
 * @param written the leaves that the user wrote, as against those that the planner makes
 * @param names what a hint may call a leaf, for each that has a name of its own
 */
public record Hints(
    List<Hint> all, Set<Integer> written, Map<Integer, String> names, Optional<Trial> trial) {
  public static final Hints NONE = new Hints(List.of(), Set.of(), Map.of(), Optional.empty());

  /** Another way to run one join of a plan that is already chosen. It outranks every hint. */
  public record Trial(int joinId, JoinAlgorithm algorithm, Side held) {}

  public Hints with(List<Hint> others) {
    return new Hints(List.copyOf(others), written, names, trial);
  }

  public Hints with(Trial tried) {
    return new Hints(all, written, names, Optional.of(tried));
  }
}
