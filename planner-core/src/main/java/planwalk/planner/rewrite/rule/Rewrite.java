package planwalk.planner.rewrite.rule;

import java.util.Optional;
import java.util.function.Supplier;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Plan;

/**
 * What a rule made of a node, and how to explain it.
 *
 * @param span the SQL that the step is about
 * @param why asked for only if somebody is watching
 */
public record Rewrite(Plan plan, Title title, Span span, Supplier<String> why) {
  /** A step's heading, and its name on the timeline. */
  public record Title(String full, String brief) {}

  public static Optional<Rewrite> of(Plan plan, Title title, Span span, Supplier<String> why) {
    return Optional.of(new Rewrite(plan, title, span, why));
  }
}
