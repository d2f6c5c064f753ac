package planwalk.executor.trace;

/** What a join decided about one row, and why. */
public record Fate(Row row, Reason reason, Emission emission) {
  /** What the join knew of the row. */
  public enum Reason {
    MATCH,
    NO_MATCH,
    /** Its key is NULL, which equals nothing, so it was never looked up. */
    NULL_KEY,
    /** No key equals its key, but the other side has a NULL key, which might. */
    OTHER_SIDE_HAS_NULL,
    /** The other side has no rows, so even a NULL key is certainly not among them. */
    OTHER_SIDE_IS_EMPTY,
    /** The mark's test was never TRUE, but was NULL for some pair. */
    TEST_WAS_NULL,
    /** A single join found a second match. The run ends here with an error. */
    SECOND_MATCH,
    /** It has no match in this block, and the join has more blocks to come. */
    WAITS_FOR_LATER_BLOCKS
  }

  /** What went to the output for the row. */
  public enum Emission {
    NOTHING,
    /** One row for each of its matches. */
    PAIRS,
    /** The row itself, from a semi or an anti join. */
    ROW,
    /** The row, with NULLs for the other side. */
    PADDED,
    MARK_TRUE,
    MARK_FALSE,
    MARK_NULL
  }
}
