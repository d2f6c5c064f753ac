package planwalk.planner.debug;

import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;

/** Something out of the ordinary that can happen in a run. */
public enum Incident {
  SPILL("Spill", "An operator's rows outgrow its memory, and start going to disk"),
  REPARTITION("Repartition", "A partition is still too large, and is split again"),
  SKEW_FALLBACK("Skew fallback", "One key's rows outgrow memory, and are joined in blocks"),
  NULL_MARK("NULL mark", "A mark join gives a row a mark that is NULL"),
  SECOND_MATCH("Second match", "A subquery that may give one row gives a second"),
  ERROR("Error", "The run fails");

  private final String label;
  private final String meaning;

  Incident(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  public String label() {
    return label;
  }

  public String meaning() {
    return meaning;
  }

  /** Whether an operator has events that can tell of this. A row's fate is not an event. */
  public boolean canBefall(PhysicalPlan node) {
    return switch (this) {
      case SPILL -> !node.streams() && !node.inputs().isEmpty();
      case REPARTITION -> splits(node);
      case SKEW_FALLBACK -> joinsByKey(node);
      case NULL_MARK, SECOND_MATCH, ERROR -> false;
    };
  }

  /** Whether an event of such an operator does. */
  public boolean isToldBy(Event event) {
    return switch (this) {
      case SPILL ->
          (event instanceof Event.Overflowed split && split.path().isEmpty())
              || (event instanceof Event.RunFormed run && run.toDisk() && run.run() == 0);
      case REPARTITION -> event instanceof Event.Overflowed split && !split.path().isEmpty();
      case SKEW_FALLBACK -> event instanceof Event.BlockReady it && it.number() == 0 && !it.last();
      case NULL_MARK, SECOND_MATCH, ERROR -> false;
    };
  }

  private static boolean splits(PhysicalPlan node) {
    return joinsByKey(node)
        || node instanceof PhysicalPlan.Aggregate
        || node instanceof PhysicalPlan.SetOperation;
  }

  private static boolean joinsByKey(PhysicalPlan node) {
    return node instanceof PhysicalPlan.Join join
        && !join.spec().keys().isEmpty()
        && (join.method() instanceof JoinMethod.Hash
            || join.method() instanceof JoinMethod.SortMerge);
  }
}
