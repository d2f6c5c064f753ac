package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.Set;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;

/** What a join is doing with the frames between its input and its output. */
public sealed interface Workspace {
  /** Held rows, page by page: a build side that is being read, or a block. */
  record Frames(String name, List<Chips> shown, long framesHeld) implements Workspace {}

  /** The one outer row of a simple nested loop. */
  record OneRow(Chip row) implements Workspace {}

  /**
   * One output frame for each partition.
   *
   * @param unlisted the partitions that have no bucket here
   * @param sampled whether the frames hold rows that were not recorded
   * @param nullNoted whether the join has dropped a NULL key that a mark will need to know of
   * @param waiting pages that were in memory when it ran out, and are yet to be routed
   */
  record Partitions(
      List<Bucket> buckets, int unlisted, boolean sampled, boolean nullNoted, List<Chips> waiting)
      implements Workspace {}

  /** A partition's rows in memory. One that stays there may fill several frames. */
  record Bucket(int partition, String name, List<Chips> frames, boolean stays) {}

  /**
   * The two sides of a merge join.
   *
   * @param block the ids of the rows that are held, if they are only part of a group
   * @param sampled whether there are rows between those shown
   */
  record Cursors(Sorted held, Sorted streamed, Set<Long> block, boolean sampled)
      implements Workspace {}

  /** The rows near a cursor, which may stand past the last of them. */
  record Sorted(String name, Side side, List<Chip> rows, int cursor) {}

  /**
   * Held rows, chained by key.
   *
   * @param nullKeys the rows that are in no chain
   * @param flags those that the join consults
   * @param raised those of them that are true
   */
  record HashTable(
      int slots,
      Event.Layout layout,
      List<Chain> shown,
      Chips nullKeys,
      long framesHeld,
      List<Flag> flags,
      Set<Flag> raised)
      implements Workspace {
    public HashTable withChains(List<Chain> chains) {
      return new HashTable(slots, layout, chains, nullKeys, framesHeld, flags, raised);
    }
  }

  record Chain(int slot, Chips rows) {}
}
