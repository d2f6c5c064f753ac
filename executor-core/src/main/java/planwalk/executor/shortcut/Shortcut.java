package planwalk.executor.shortcut;

/** A way to do less work for the same rows. None is taken under {@code shortcuts = off}. */
public enum Shortcut {
  /** A join sorts its held rows, so that an inequality picks a range of them. Counts pairs. */
  SORTED_SEARCH,
  /** A scan drops the rows whose keys a join above it lacks. Counts rows passed on. */
  JOIN_FILTER,
  /** The same, as the join that sent the filter sees it. */
  KEYS_SENT_DOWN,
}
