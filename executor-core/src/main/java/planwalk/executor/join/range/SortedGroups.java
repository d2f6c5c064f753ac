package planwalk.executor.join.range;

import java.util.List;
import planwalk.executor.order.ByteKeys;
import planwalk.executor.order.KeySorter;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.type.Type;

/**
 * Held rows in groups of equal keys, each group in order of the first bound.
 *
 * <p>The other bounds are not in order, but the least rank up to a row can only fall, and the least
 * from a row on can only rise. Binary searches on those cut a group down from both ends. For a
 * band, whose two ends move together, just the matches are left.
 */
final class SortedGroups {
  /** Positions in the sorted order, with the end left out. */
  record Range(int from, int to) {
    int size() {
      return to - from;
    }
  }

  private final int[] order;
  private final int[] groupOfRow;
  private final int[] groupStarts;
  private final long[][] leastUpTo;
  private final long[][] leastFrom;

  SortedGroups(long[] codes, Bounds.Ranked ranks, Jobs jobs) {
    long[][] byBound = ranks.byBound();
    order = sort(codes, byBound[0], jobs);
    groupOfRow = new int[codes.length];
    groupStarts = new int[codes.length + 1];
    int groups = 0;
    int kept = 0;
    for (int i = 0, previous = -1; i < order.length; i++) {
      int row = order[i];
      groups += previous < 0 || codes[row] != codes[previous] ? 1 : 0;
      groupOfRow[row] = groups - 1;
      order[kept] = row;
      kept += ranks.canMatch(row) ? 1 : 0;
      groupStarts[groups] = kept;
      previous = row;
    }
    leastUpTo = new long[byBound.length][order.length];
    leastFrom = new long[byBound.length][order.length];
    for (int bound = 0; bound < byBound.length; bound++) {
      for (int group = 0; group < groups; group++) {
        noteLeast(byBound[bound], groupStarts[group], groupStarts[group + 1], bound);
      }
    }
  }

  static long bytesFor(int rows, int bounds) {
    return rows * (2L * Long.BYTES * bounds + 3 * Integer.BYTES);
  }

  private static int[] sort(long[] codes, long[] ranks, Jobs jobs) {
    Page keys =
        Page.of(new LongVector(Type.BIGINT, codes, null), new LongVector(Type.BIGINT, ranks, null));
    var ascending = List.of(ByteKeys.Direction.ASCENDING, ByteKeys.Direction.ASCENDING);
    return KeySorter.sort(keys, ascending, jobs);
  }

  private void noteLeast(long[] ranks, int from, int to, int bound) {
    long least = Long.MAX_VALUE;
    for (int i = from; i < to; i++) {
      least = Math.min(least, ranks[order[i]]);
      leastUpTo[bound][i] = least;
    }
    least = Long.MAX_VALUE;
    for (int i = to - 1; i >= from; i--) {
      least = Math.min(least, ranks[order[i]]);
      leastFrom[bound][i] = least;
    }
  }

  /** The held row at each position. */
  int[] order() {
    return order;
  }

  /** The rows that have this held row's key. */
  Range groupOf(int row) {
    return new Range(groupStarts[groupOfRow[row]], groupStarts[groupOfRow[row] + 1]);
  }

  /** The part of a group outside which no row is within a streamed row's limits. */
  Range within(Range group, long[][] limits, int streamed) {
    int from = group.from;
    int to = group.to;
    for (int bound = 0; bound < limits.length && from < to; bound++) {
      long limit = limits[bound][streamed];
      from = firstWhere(leastUpTo[bound], from, to, limit, true);
      to = firstWhere(leastFrom[bound], from, to, limit, false);
    }
    return new Range(from, to);
  }

  /** The first position whose rank is within the limit, or is not. All later ones are alike. */
  private static int firstWhere(long[] ranks, int from, int to, long limit, boolean isWithin) {
    if (from == to || (ranks[from] <= limit) == isWithin) {
      return from;
    }
    if ((ranks[to - 1] <= limit) != isWithin) {
      return to;
    }
    while (from < to) {
      int middle = (from + to) >>> 1;
      boolean found = (ranks[middle] <= limit) == isWithin;
      to = found ? middle : to;
      from = found ? from : middle + 1;
    }
    return from;
  }
}
