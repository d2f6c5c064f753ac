package planwalk.executor.join.hash;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import planwalk.executor.join.KeyEquality;
import planwalk.executor.join.Pairs;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;

/**
 * Rows are grouped by their codes, and two keys may have one hash. Once it is proved that none here
 * do, a probe need compare its key with only the first row of a group, and not with every row. The
 * proof compares each held row once, so it waits until the probes have made as many comparisons.
 */
final class GroupProof {
  private final AtomicLong needlessComparisons = new AtomicLong();
  private final AtomicBoolean begun = new AtomicBoolean();
  private volatile boolean holds;

  boolean holds() {
    return holds;
  }

  /** Notes comparisons that the proof would have spared. Other threads go on while one tries it. */
  void note(long comparisons, KeyGroups groups, Page keys) {
    long enough = Math.max(keys.size(), Jobs.STRETCH_ROWS);
    if (needlessComparisons.addAndGet(comparisons) > enough && !begun.getAndSet(true)) {
      holds =
          IntStream.iterate(0, from -> from < keys.size(), from -> from + Jobs.STRETCH_ROWS)
              .mapToObj(
                  from -> groups.repeats(from, Math.min(keys.size(), from + Jobs.STRETCH_ROWS)))
              .allMatch(pairs -> KeyEquality.positions(pairs, keys, keys).length == pairs.size());
    }
  }

  /** Of the groups that were found, those whose key really is the one that was sought. */
  static Pairs confirm(Pairs found, Page sought, KeyGroups groups, Page keys) {
    Pairs firsts = new Pairs(found.streamed(), groups.leaders(found.held()));
    return found.keep(KeyEquality.positions(firsts, sought, keys));
  }
}
