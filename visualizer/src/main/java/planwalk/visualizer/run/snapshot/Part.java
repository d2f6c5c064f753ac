package planwalk.visualizer.run.snapshot;

/** One piece of a join's output row. */
public sealed interface Part permits Chip, Part.Added {
  /** What the join itself adds to a row. */
  enum Added implements Part {
    MARK_TRUE,
    MARK_FALSE,
    MARK_NULL,
    /** NULLs in place of the other side's columns. */
    PADDING
  }
}
