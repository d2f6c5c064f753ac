package planwalk.planner.rewrite.rule;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;

/**
 * What a rule made of a node, and how to explain it.
 *
 * @param renames columns that are gone, and those that the whole plan must read in their place
 * @param span the SQL that the step is about
 * @param why asked for only if somebody is watching
 */
public record Rewrite(
    Plan plan, Map<Column, Column> renames, Title title, Span span, Supplier<String> why) {
  /** A step's heading, and its name on the timeline. */
  public record Title(String full, String brief) {}

  public static Optional<Rewrite> of(Plan plan, Title title, Span span, Supplier<String> why) {
    return Optional.of(new Rewrite(plan, Map.of(), title, span, why));
  }
}
