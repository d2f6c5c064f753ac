package planwalk.executor.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.executor.type.Field;

/**
 * Something that an operator did, as plain data.
 *
 * <p>Rows are pushed, so a page that one node has {@link Produced} is followed by all that its
 * parent does with it. The joins report in these orders, where a star means "for each page":
 *
 * <pre>
 * hash join   Held*  Built  Probed*  [Settled*]
 *         or  Held*  Overflowed  (Routed Written*)* for the build side, then for the probe side
 *             Partitioned  and for each pair: PairBegan, then a hash join that Reads its two files
 *         or, for a pair with one hot key: PairBegan, then a block loop with a Built for each block
 * block loop  for each block: Held*  BlockReady  Probed*  [Settled*]
 *             with Written* after the first BlockReady if the inner rows must be stored to be reread
 * dependent   for each left row: Rerun, the right side's events, Settled
 * </pre>
 *
 * <p>A long stretch of page events is cut short by a {@link Skipped}. The events that begin a phase
 * describe its whole state, so a picture can pick up again from any of them.
 */
public sealed interface Event {
  /** The id of the plan node. */
  int node();

  record Started(int node) implements Event {}

  /** The node has produced its last row. The count is of this run of it. */
  record Finished(int node, long rows) implements Event {}

  /** A page left the node. For a scan, this is a page read. */
  record Produced(int node, Rows page) implements Event {}

  /** The node's page events that were not kept: how many, and their rows if they were output. */
  record Skipped(int node, long events, long rowsProduced) implements Event {}

  /** A page of the held side went into the join's frames, which now hold this much. */
  record Held(int node, Rows page, long rowsHeld, long framesHeld) implements Event {}

  /**
   * The next page of the build side did not fit, so both sides will be split.
   *
   * @param path the pair being split, as a partition number for each earlier split
   * @param formula such as {@code key mod 4}
   */
  record Overflowed(int node, List<Integer> path, int partitions, String formula, Rows page)
      implements Event {}

  /** A page's rows went to their partitions' output frames. */
  record Routed(int node, Side side, List<Route> shown, long count) implements Event {}

  /** A row and its partition. A NULL key goes to partition 0 if it is needed, and else nowhere. */
  record Route(Row row, int partition) {
    public static final int DROPPED = -1;
  }

  /** An output frame was written to a spill file. It follows the {@link Routed} that filled it. */
  record Written(int node, Side side, int partition, Rows page) implements Event {}

  /** Both sides are on disk. Only the first few of many partitions are described. */
  record Partitioned(int node, List<Integer> path, List<FilePair> shown, int partitions)
      implements Event {}

  record FilePair(SpillFile build, SpillFile probe) {}

  /** A spill file's first few pages, and its size. */
  record SpillFile(List<Rows> shown, long pages, long rows) {}

  /**
   * The join turned to a pair of spill files. The path ends with its partition number.
   *
   * @param oneKey whether all its build rows have one key, so that no split could make them fit
   */
  record PairBegan(int node, List<Integer> path, boolean oneKey) implements Event {}

  /** A page came back from a spill file. */
  record Read(int node, Side side, Rows page) implements Event {}

  /**
   * The held rows were chained into a hash table.
   *
   * @param formula such as {@code (key div 4) mod 4}
   * @param shown every slot of a small table, and otherwise the first few that are in use
   * @param nullKeys the held rows that are in no chain, because their key is NULL
   * @param buildHasNull whether the whole build side has a NULL key, in any partition
   * @param buildIsEmpty whether the whole build side has no rows
   */
  record Built(
      int node,
      int slots,
      String formula,
      List<Slot> shown,
      Rows nullKeys,
      long rowsHeld,
      long framesHeld,
      boolean buildHasNull,
      boolean buildIsEmpty)
      implements Event {}

  /** A slot and its chain, in the order in which a probe walks it. */
  record Slot(int number, Rows chain) {}

  /** A block is in memory, and the other side will now stream past it. Blocks count from 0. */
  record BlockReady(int node, int number, Rows block, long framesHeld, boolean last)
      implements Event {}

  /**
   * A streamed page met the held rows. Of a long page, the first row with each fate is shown. This
   * comes before the {@link Produced} events for its output.
   */
  record Probed(int node, List<Lookup> shown, long count) implements Event {}

  /**
   * One streamed row's search.
   *
   * @param slot the slot that it searched; none in a block loop or for a NULL key
   * @param matches the held rows that it matched. A search that needs only one stops at the first
   */
  record Lookup(Fate fate, @Nullable Slot slot, Rows matches) {}

  /** Held rows have met all that they ever will, or a dependent join's left row has. */
  record Settled(int node, List<Fate> shown, long count) implements Event {}

  /** A dependent join is about to run its right side for this left row. */
  record Rerun(int node, Row left, List<BoundValue> values) implements Event {}

  record BoundValue(Field field, @Nullable Object value) {}
}
