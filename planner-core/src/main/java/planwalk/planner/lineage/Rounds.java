package planwalk.planner.lineage;

import java.util.HashSet;
import java.util.Optional;
import planwalk.planner.logical.Plan;

/** Says whether a recursion can be followed row by row. */
final class Rounds {
  private Rounds() {}

  /** The step's read of the round before, if each row of the step holds one row of that. */
  static Plan.SharedScan readIn(Plan.Recursive recursion, NumberedPlan numbered) {
    return find(recursion.step(), recursion.id(), numbered)
        .filter(read -> new HashSet<>(recursion.step().columns()).containsAll(read.columns()))
        .orElseThrow(Untraceable::ofRecursion);
  }

  private static Optional<Plan.SharedScan> find(Plan node, int owner, NumberedPlan numbered) {
    return node instanceof Plan.SharedScan read && read.owner() == owner
        ? Optional.of(read)
        : numbered.sources(node).stream()
            .flatMap(input -> find(input, owner, numbered).stream())
            .findFirst();
  }
}
