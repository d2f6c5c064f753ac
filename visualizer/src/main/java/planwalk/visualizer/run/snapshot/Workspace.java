package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.Set;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;

/** What a join is doing with the frames between its input and its output. */
public sealed interface Workspace {
  /** Held rows, page by page: a build side that is being read, or a block. */
  record Frames(String name, List<Chips> shown, long framesHeld) implements Workspace {}

  /**
   * One output frame for each partition.
   *
   * @param shown the frames of the first few partitions
   * @param sampled whether the frames hold rows that were not recorded
   * @param nullNoted whether the join has dropped a NULL key that a mark will need to know of
   * @param waiting pages that were in memory when it ran out, and are yet to be routed
   */
  record Partitions(
      int count, List<List<Chip>> shown, boolean sampled, boolean nullNoted, List<Chips> waiting)
      implements Workspace {}

  /**
   * Held rows, chained by key.
   *
   * @param nullKeys the rows that are in no chain
   * @param flags those that the join consults
   * @param raised those of them that are true
   */
  record HashTable(
      int slots,
      List<Chain> shown,
      Chips nullKeys,
      long framesHeld,
      List<Flag> flags,
      Set<Flag> raised)
      implements Workspace {
    public HashTable withChains(List<Chain> chains) {
      return new HashTable(slots, chains, nullKeys, framesHeld, flags, raised);
    }
  }

  record Chain(int slot, Chips rows) {}
}
