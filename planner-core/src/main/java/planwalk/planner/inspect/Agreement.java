package planwalk.planner.inspect;

import java.util.Set;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Effects;

/** How a step's result compares with that of the plan as written. */
public enum Agreement {
  SAME("The rows are the same as those of the plan as written."),
  SAME_ERROR("It fails, as the plan as written does."),
  SPARED("The plan as written fails on a row that this plan never computes."),
  FREE_TO_DIFFER("The rows differ, as they may: the query leaves them to chance or to row order."),
  DIFFERENT("The result differs from that of the plan as written."),
  UNKNOWN("A run passed a limit of time or space, so there is nothing to compare.");

  private static final Set<String> CLASSES_OF_LIMITS = Set.of("53", "54", "57");

  private final String sentence;

  Agreement(String sentence) {
    this.sentence = sentence;
  }

  public String sentence() {
    return sentence;
  }

  static Agreement of(StepRun asWritten, StepRun run, Plan query) {
    if (passedLimit(asWritten) || passedLimit(run)) {
      return UNKNOWN;
    }
    if (asWritten.error().isPresent()) {
      return run.error().isPresent() ? SAME_ERROR : SPARED;
    }
    if (run.error().isEmpty() && run.digest().equals(asWritten.digest())) {
      return SAME;
    }
    return Effects.isVolatile(query) || Effects.dependsOnRowOrder(query)
        ? FREE_TO_DIFFER
        : DIFFERENT;
  }

  private static boolean passedLimit(StepRun run) {
    return run.error()
        .filter(error -> CLASSES_OF_LIMITS.contains(error.state().code().substring(0, 2)))
        .isPresent();
  }
}
