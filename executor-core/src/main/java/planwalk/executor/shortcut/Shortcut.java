package planwalk.executor.shortcut;

/** A way to do less work for the same rows. None is taken under {@code shortcuts = off}. */
public enum Shortcut {
  /** A join sorts its held rows, so that an inequality picks a range of them. Counts pairs. */
  SORTED_SEARCH,
  /** A join's keys index its table directly. Counts keys compared. */
  DENSE_KEYS,
  /** A join's keys index its table by their ranks in a bitmap. Counts keys compared. */
  RANKED_KEYS,
  /** A join packs the columns of its key into one number. Counts values checked after a search. */
  PACKED_KEY,
  /** A join puts a Bloom filter in front of its own table. Counts searches of the table. */
  MISS_FILTER,
  /** A join moves the held rows of each key together. Counts jumps to a held row. */
  KEYS_TOGETHER,
  /** A join checks a hashed key against one of the held rows that have it. Counts keys compared. */
  ONE_CHECK_A_KEY,
  /** A scan drops the rows whose keys are not in a bitmap from a join above. Counts rows kept. */
  JOIN_BITMAP,
  /** The same with a Bloom filter, for keys that lie too far apart. */
  JOIN_BLOOM_FILTER,
  /** A sort drops the rows that cannot be among the first few that are read. Counts rows sorted. */
  FIRST_ROWS,
  /** A grouping finds a row's group at its key's place in an array. Counts rows hashed. */
  DENSE_GROUPS,
  /** A window finds aggregates of whole partitions by grouping. Counts rows sorted. */
  UNSORTED_WINDOW,
  ;

  public boolean isJoinFilter() {
    return this == JOIN_BITMAP || this == JOIN_BLOOM_FILTER;
  }
}
