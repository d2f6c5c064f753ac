package planwalk.planner.cost;

import java.util.List;
import java.util.stream.DoubleStream;
import planwalk.executor.plan.HashInput;
import planwalk.executor.plan.HybridSplit;

/**
 * How a hash join will spill.
 *
 * @param fullPasses the passes that write every row
 * @param lastWays k for a last split that keeps one partition in memory, or 1 without one
 * @param unevenShare s, the share of the rows that is written after the full passes if their
 *     partitions do not all fare alike, and otherwise 0
 */
public record HashSpill(int fullPasses, int lastWays, double unevenShare) {
  /** The middles of eight equally likely stretches of the normal distribution. */
  private static final double[] DEVIATIONS = {-1.53, -0.89, -0.49, -0.16, 0.16, 0.49, 0.89, 1.53};

  /** Partitions of one size, and their share of all. */
  private record Kind(HashInput size, double share) {}

  static HashSpill of(HashInput built, HashInput rebuilt, boolean grace, Memory memory) {
    Splitter splitter = new Splitter(grace, memory);
    int passes = grace ? 1 : 0;
    List<Kind> kinds = grace ? kinds(rebuilt, memory.fanOut()) : List.of(new Kind(built, 1));
    List<HybridSplit> splits = splitter.splits(kinds);
    while (splits.stream().noneMatch(HybridSplit::keepsFirst)) {
      kinds = kinds(rebuilt, Math.pow(memory.fanOut(), ++passes));
      splits = splitter.splits(kinds);
    }
    if (splits.size() == 1) {
      return new HashSpill(passes, splits.getFirst().partitions(), 0);
    }
    double share = kinds.stream().mapToDouble(it -> it.share * splitter.writes(it.size)).sum();
    return new HashSpill(passes, 1, Math.rint(share * 100) / 100);
  }

  /** The partitions that so many ways make. The rows of one key are taken to part like others. */
  private static List<Kind> kinds(HashInput whole, double ways) {
    if (whole.keys() <= ways) {
      return List.of(new Kind(whole.withRows(Math.ceil(whole.rows() / ways)), 1));
    }
    if (!whole.isDealt()) {
      return DoubleStream.of(DEVIATIONS)
          .mapToObj(it -> new Kind(whole.byChance(ways, it), 1.0 / DEVIATIONS.length))
          .toList();
    }
    double fewer = Math.floor(whole.keys() / ways);
    double withOneMore = whole.keys() / ways - fewer;
    Kind smaller = new Kind(whole.withKeys(fewer), 1 - withOneMore);
    return withOneMore == 0
        ? List.of(smaller)
        : List.of(smaller, new Kind(whole.withKeys(fewer + 1), withOneMore));
  }

  /** Does to a partition what the engine does. One that fits is all kept, in a split of one. */
  private record Splitter(boolean grace, Memory memory) {
    HybridSplit split(HashInput size) {
      if (size.pages() <= memory.room()) {
        return new HybridSplit(1, true);
      }
      return grace
          ? new HybridSplit(memory.fanOut(), false)
          : HybridSplit.of(size, memory.frames());
    }

    List<HybridSplit> splits(List<Kind> kinds) {
      return kinds.stream().map(kind -> split(kind.size)).distinct().toList();
    }

    /** How often a row of this partition is written again, on average. */
    double writes(HashInput size) {
      HybridSplit split = split(size);
      return split.keepsFirst()
          ? 1 - 1.0 / split.partitions()
          : 1 + writes(size.withRows(Math.ceil(size.rows() / split.partitions())));
    }
  }
}
