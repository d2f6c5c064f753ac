package planwalk.executor.trace;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.executor.type.Field;

/**
 * Something that an operator did, as plain data.
 *
 * <p>Rows are pushed, so a page that one node has {@link Produced} is followed by all that its
 * parent does with it. Operators report in these orders, where a star means "for each page":
 *
 * <pre>
 * hash join   Held*  Built  Probed*  [Settled*]
 *   spilling  Held*  Overflowed  [FirstKept]
 *             the build side: (Routed [FirstEvicted] Written*)*   if partition 0 is kept: Built
 *             the probe side: (Routed Written* [Probed])*  [Settled*]   Partitioned
 *             for each pair on disk: PairBegan, then a hash join that Reads its two files
 *   one key   PairBegan, then a block loop with a Built for each block
 * loops       for each block: Held*  BlockReady  Probed*  [Settled*]
 *             with Written* after the first BlockReady if the inner rows must be stored
 * index loop  for each outer row: Descended, for each data page a Produced from the inner scan and
 *             a Probed, then [Settled]
 * sort        (RunFormed Written*)*  then for each merge: MergeBegan (Merged [Written])*
 * merge join  a sort of each side, whose last Merged events come in between the join's own.
 *             Then for each stretch of keys, a block loop; a stretch too large has several blocks
 * dependent   for each left row: Rerun, the right side's events, Settled
 * aggregate   Grouped*
 *   spilling  Grouped*  Overflowed  (Routed Written* Grouped)*  Partitioned
 *             for each partition: PairBegan, then an aggregate that Reads it
 * exchange    on each sender: SendingBegan  Sent*  SendingEnded, and on each receiver:
 *             [Received]  Produced*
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

  /**
   * The node's events that were not kept: how many, and their rows if they were output.
   *
   * @param phases how many phases of each kind began among them
   */
  record Skipped(int node, long events, long rowsProduced, Map<Phase, Long> phases)
      implements Event {}

  /** A page of the held side went into the join's frames, which now hold this much. */
  record Held(int node, Rows page, long rowsHeld, long framesHeld) implements Event {}

  /**
   * The next page of the build side did not fit, so both sides will be split. Grace splits before
   * any page has come, and an aggregate after it has taken the page in, so theirs is empty.
   *
   * @param path the pair being split, as a partition number for each earlier split
   * @param formula such as {@code key mod 4}
   */
  record Overflowed(int node, List<Integer> path, int partitions, String formula, Rows page)
      implements Event {}

  /** Partition 0 of the split that has just begun stays in memory: the join is a hybrid. */
  record FirstKept(int node) implements Event {}

  /** Partition 0 has outgrown its frames after all, and goes to disk like the others. */
  record FirstEvicted(int node) implements Event {}

  /** These build rows were dropped, as their keys were held already and only presence matters. */
  record Deduplicated(int node, Rows repeats) implements Event {}

  /** A page's rows went to their partitions' output frames. */
  record Routed(int node, Side side, List<Route> shown, long count) implements Event {}

  /** A row and its partition. A NULL key goes to partition 0 if it is needed, and else nowhere. */
  record Route(Row row, int partition) {
    public static final int DROPPED = -1;
  }

  /**
   * An output frame was written to a spill file. It follows the {@link Routed} that filled it. In a
   * sort, the partition is the number of the run being written.
   */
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
   * @param build the side that builds for this pair, which is its smaller one where the kind allows
   */
  record PairBegan(int node, List<Integer> path, boolean oneKey, Side build) implements Event {}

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
      Layout layout,
      String formula,
      List<Slot> shown,
      Rows nullKeys,
      long rowsHeld,
      long framesHeld,
      boolean buildHasNull,
      boolean buildIsEmpty)
      implements Event {}

  /** How a hash table gives keys their slots. */
  enum Layout {
    /** Keys that share a slot are chained. */
    CHAINED,
    /** Each number in the keys' range has a slot. */
    DENSE,
    /** Each key that is present has a slot, found from a bitmap. */
    RANKED
  }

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
   * @param slot the slot that it searched; none in a block loop, for a NULL key, or for a key that
   *     a dense or ranked table has no slot for
   * @param matches the held rows that it matched. A search that needs only one stops at the first
   */
  record Lookup(Fate fate, @Nullable Slot slot, Rows matches) {}

  /** Held rows have met all that they ever will, or a dependent join's left row has. */
  record Settled(int node, List<Fate> shown, long count) implements Event {}

  /** A dependent join is about to run its right side for this left row. */
  record Rerun(int node, Row left, List<BoundValue> values) implements Event {}

  record BoundValue(Field field, @Nullable Object value) {}

  /**
   * A sort put the rows in its frames in order. Runs count from 0 in each pass.
   *
   * @param toDisk whether they are now written as a run. If not, they are the whole input
   */
  record RunFormed(int node, Side side, int run, Rows unsorted, Rows sorted, boolean toDisk)
      implements Event {}

  /**
   * A sort began to merge some runs into one.
   *
   * @param pass forming the runs was pass 1
   * @param last whether this merge is streamed to its reader, and not written
   */
  record MergeBegan(
      int node, Side side, int pass, List<SpillFile> shown, int runs, long rows, boolean last)
      implements Event {}

  /** A merge filled its output frame. Each row's route is the run that it came from. */
  record Merged(int node, Side side, List<Route> shown, long count) implements Event {}

  /**
   * A page's rows joined their groups. Each row's route is its group's position in the table. For a
   * set operation, a group's results are its counts on the left and on the right.
   *
   * @param groups the table afterwards: keys, and the results so far
   */
  record Grouped(int node, List<Route> shown, long count, Rows groups) implements Event {}

  /** A recursive query is about to run its step over the rows of the round before. */
  record RoundBegan(int node, long round, long rowsOfLastRound) implements Event {}

  /**
   * An outer row was looked up in a B+-tree. One with a NULL key visits no page.
   *
   * @param pagesPerLevel the tree's shape, from the root down
   * @param path the descent, and then any further leaves
   * @param dataPages the numbers of the table's pages that will now be read, or of the first few
   */
  record Descended(
      int node,
      Row outer,
      List<Integer> pagesPerLevel,
      List<TreePage> path,
      int treePageCount,
      List<Integer> dataPages,
      int dataPageCount)
      implements Event {}

  /** A page of a B+-tree, with its first few keys. The root is level 0. */
  record TreePage(int level, int number, List<List<@Nullable Object>> shown, int keys) {}

  /**
   * A sender is about to run the input of an exchange.
   *
   * @param askedFor the key that made this worker the only one to be asked, if any did
   */
  record SendingBegan(int node, List<@Nullable Object> askedFor) implements Event {}

  /**
   * A page left a sender. Each row's route is its receiver.
   *
   * @param rowsTo the rows of this run of the sender so far, for each worker or for the coordinator
   */
  record Sent(int node, List<Route> shown, long count, List<Long> rowsTo) implements Event {
    public static final int EVERY_WORKER = -2;
  }

  /** A sender has sent its last row. It looks for a NULL only in a three-valued mark's key. */
  record SendingEnded(int node, List<Long> rowsTo, boolean hadNullKey) implements Event {}

  /** A receiver is about to read its inbox, all of which is on disk or none. */
  record Received(int node, long rows, long pagesOnDisk) implements Event {}
}
