package planwalk.executor.join;

/**
 * What is known so far of each row of a page or block. Bits are only ever set, so threads may share
 * them without a lock.
 *
 * @param matched whether the row has found a match
 * @param unknown whether a mark join's test has been NULL for it
 */
public record MatchBits(boolean[] matched, boolean[] unknown) {
  /** For rows whose fate the kind has no need to know. */
  public static final MatchBits UNUSED = new MatchBits(new boolean[0], new boolean[0]);

  /** Java has no array of bits that threads can share, so each is a byte. */
  public long bytes() {
    return (long) matched.length + unknown.length;
  }
}
