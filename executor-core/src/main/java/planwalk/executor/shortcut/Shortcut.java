package planwalk.executor.shortcut;

/** A way to do less work for the same rows. None is taken under {@code shortcuts = off}. */
public enum Shortcut {
  /** A join sorts its held rows, so that an inequality picks a range of them. Counts pairs. */
  SORTED_SEARCH,
}
