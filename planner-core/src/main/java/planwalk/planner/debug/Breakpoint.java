package planwalk.planner.debug;

import java.util.Optional;

/** Where a run should stop. It holds nothing of any one plan, so it outlasts a change of plan. */
public record Breakpoint(Trigger trigger, boolean enabled) {
  /** What a breakpoint waits for. */
  public sealed interface Trigger {}

  /** Each time that an operator starts, and each page that it gives. */
  public record OnOperator(OperatorName operator) implements Trigger {}

  /** Each incident of a kind, at any operator. */
  public record OnIncident(Incident incident) implements Trigger {}

  /**
   * Each row for which a SQL condition is TRUE, as it leaves an operator.
   *
   * @param operator empty for every operator that gives the condition's columns
   */
  public record OnRows(String condition, Optional<OperatorName> operator) implements Trigger {}

  public static Breakpoint on(Trigger trigger) {
    return new Breakpoint(trigger, true);
  }

  public Breakpoint toggled() {
    return new Breakpoint(trigger, !enabled);
  }
}
