package planwalk.executor.shortcut;

/** A way to do less work for the same rows. None is taken under {@code shortcuts = off}. */
public enum Shortcut {
  /** A join sorts its held rows, so that an inequality picks a range of them. Counts pairs. */
  SORTED_SEARCH,
  /** A scan drops the rows whose keys are not in a bitmap from a join above. Counts rows kept. */
  JOIN_BITMAP,
  /** The same with a Bloom filter, for keys that lie too far apart. */
  JOIN_BLOOM_FILTER,
  ;

  public boolean isJoinFilter() {
    return this == JOIN_BITMAP || this == JOIN_BLOOM_FILTER;
  }
}
