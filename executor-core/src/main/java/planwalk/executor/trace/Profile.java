package planwalk.executor.trace;

import java.util.List;

/**
 * The outline of a whole watched run. Its size does not grow with the run's length.
 *
 * @param nodes the ids of the nodes that were timed
 * @param marks evenly spaced by events, from the run's start to its end
 */
public record Profile(
    List<Integer> nodes, List<Mark> marks, List<Split> splits, List<Chains> chains) {
  /** How many events the run had. */
  public long ticks() {
    return marks.getLast().tick();
  }

  /**
   * The whole run's counters as they stood when an event was reported.
   *
   * @param nanosByNode the time so far in each of the {@link #nodes}, without its inputs' time
   */
  public record Mark(long tick, long pageReads, long pageWrites, List<Long> nanosByNode) {
    public long nanos() {
      return nanosByNode.stream().mapToLong(Long::longValue).sum();
    }
  }

  /**
   * The first time that a node split its input.
   *
   * @param partitions each one, or the first {@link #MOST_LISTED} of {@code count}
   */
  public record Split(Task task, int node, List<Partition> partitions, int count) {
    public static final int MOST_LISTED = 1024;
  }

  /**
   * The pages of one partition's files. An aggregate has no probe side.
   *
   * @param kept whether it stayed in memory, and so has no files
   * @param tick when the node turned to it, or -1 if it never did
   */
  public record Partition(long buildPages, long probePages, boolean kept, long tick) {
    /** One that is still to be read. */
    public static Partition of(long buildPages, long probePages, boolean kept) {
      return new Partition(buildPages, probePages, kept, -1);
    }
  }

  /**
   * How long the chains of a join's hash tables were.
   *
   * @param rowsByLength how many of the rows looked at were in a chain of 1, of 2, of up to 4, of
   *     up to 8, and so on
   * @param rows the rows that the tables held. In a large table only some are looked at
   * @param tables how many tables were looked at, which are the first of {@code tablesBuilt}
   */
  public record Chains(
      int node, List<Long> rowsByLength, long longest, long rows, long tables, long tablesBuilt) {}
}
