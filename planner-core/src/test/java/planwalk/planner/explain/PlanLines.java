package planwalk.planner.explain;

import planwalk.planner.outline.Outline;

/** A plan as EXPLAIN prints it, for tests of its shape. */
public final class PlanLines {
  private PlanLines() {}

  public static String of(Outline plan) {
    return String.join("\n", TreeFacts.of(plan, (_, _) -> {}).lines()) + "\n";
  }
}
