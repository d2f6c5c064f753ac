package planwalk.planner.debug;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import planwalk.planner.outline.Outline;

/** How far a step goes. An operator calls its inputs, so the plan is the call stack. */
public enum Stride {
  /** To whatever happens next. */
  INTO,
  /** Past all that the operator's inputs do. */
  OVER,
  /** Past all that the operator and its inputs do. */
  OUT;

  /** The ids of the nodes at which a step from this one stops. */
  public IntPredicate stopsFrom(Outline plan, int node) {
    Set<Integer> passed =
        plan.find(node).stream()
            .flatMap(Outline::nodes)
            .map(Outline::id)
            .filter(id -> this == OUT || (this == OVER && id != node))
            .collect(Collectors.toSet());
    return id -> !passed.contains(id);
  }
}
