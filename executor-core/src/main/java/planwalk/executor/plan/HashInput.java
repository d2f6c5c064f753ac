package planwalk.executor.plan;

/**
 * Rows that a hash join may have to split by key.
 *
 * @param rowsPerKey how many rows go together, wherever their key is sent
 * @param isDealt whether keys go to the partitions in turn, as {@code key mod n} sends consecutive
 *     ones. Otherwise each goes to one at random
 */
public record HashInput(double rows, double rowsPerKey, boolean isDealt, int rowsPerPage) {
  /** A partition is larger than this many standard deviations above its mean once in 700. */
  private static final double DEVIATIONS = 3;

  public double pages() {
    return Math.ceil(rows / rowsPerPage);
  }

  /** The number of keys. Dealt ones count as the textbook has them, each with whole rows. */
  public double keys() {
    return Math.max(1, Math.rint(rows / (isDealt ? Math.floor(rowsPerKey) : rowsPerKey)));
  }

  public HashInput withRows(double fewer) {
    return new HashInput(fewer, rowsPerKey, isDealt, rowsPerPage);
  }

  /** The rows of so many of the keys. */
  public HashInput withKeys(double some) {
    return withRows(Math.rint(rows * some / keys()));
  }

  /** One of so many random partitions, if it lies this many standard deviations above the mean. */
  public HashInput byChance(double ways, double deviations) {
    double share = 1 / ways;
    double deviation = Math.sqrt(keys() * share * (1 - share));
    return withKeys(Math.clamp(keys() * share + deviations * deviation, 0, keys()));
  }

  /** The most that a given one of so many partitions should get. */
  HashInput mostOf(int ways) {
    return isDealt ? withKeys(Math.ceil(keys() / ways)) : byChance(ways, DEVIATIONS);
  }
}
