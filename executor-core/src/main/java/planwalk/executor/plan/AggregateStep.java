package planwalk.executor.plan;

/** How much of an aggregate one node does. */
public enum AggregateStep {
  /** From rows to results. */
  WHOLE,
  /** From rows to each group's running states, such as a count and a sum for an average. */
  PARTIAL,
  /** From the rows of several partial steps to results. */
  FINAL
}
