package planwalk.planner.inspect;

import planwalk.planner.outline.Outline;

/**
 * A tempting rewrite that is wrong.
 *
 * @param nodeId the join that the mistake changes
 * @param wrong the plan of this step, with the mistake made
 */
public record Trap(Kind kind, int step, int nodeId, Outline wrong) {
  /** The classic mistakes of unnesting. */
  public enum Kind {
    COUNT_BUG(
        "The COUNT bug",
        "With an **inner** join in place of the left join, a value that has no rows has no group, so it never gets its count of 0."),
    NOT_IN_AS_ANTI_JOIN(
        "NOT IN as a plain anti join",
        "An anti join keeps every row that has no match. But where a **NULL** leaves the match open, NOT IN is NULL and the row must go."),
    SEMI_AS_INNER_JOIN(
        "A semi join as an inner join",
        "An inner join gives a row **once for each match**, where the query asks only whether it has one."),
    EQUALS_IN_JOIN_BACK(
        "= in place of ≡ in the join back",
        "NULL = NULL is not TRUE, so a row whose outer value is **NULL** never finds the answer that was computed for it.");

    private final String label;
    private final String why;

    Kind(String label, String why) {
      this.label = label;
      this.why = why;
    }
  }

  public String label() {
    return kind.label;
  }

  /** Why it is wrong, with emphasis marked as **bold**. */
  public String why() {
    return kind.why;
  }
}
