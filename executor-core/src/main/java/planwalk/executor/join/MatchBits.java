package planwalk.executor.join;

/**
 * What is known so far of each row of a page or block. Bits are only ever set, so threads may share
 * them without a lock.
 *
 * @param matched whether the row has found a match
 * @param unknown whether a mark join's test has been NULL for it
 */
record MatchBits(boolean[] matched, boolean[] unknown) {
  /** For rows whose fate the kind has no need to know. */
  static final MatchBits UNUSED = new MatchBits(0);

  MatchBits(int rows) {
    this(new boolean[rows], new boolean[rows]);
  }
}
