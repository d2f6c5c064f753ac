package planwalk.planner.estimate;

import java.util.HashSet;
import java.util.Set;
import planwalk.executor.page.Hashing;

/**
 * Counts distinct values in bounded memory, by Wegman's adaptive sampling. It keeps the hashes that
 * end in some number of zero bits, and asks for one more whenever it has too many. The count is
 * exact up to its capacity, and within a few percent beyond.
 */
final class DistinctCounter {
  private static final int CAPACITY = 8192;

  private final Set<Long> kept = new HashSet<>();

  /** Spares the set from a column's few common values. A hash is odd, so 0 means empty. */
  private final long[] recent = new long[CAPACITY];

  private long zeroBits;

  void add(long code) {
    long hash = Hashing.combine(1, code);
    int slot = Hashing.slot(hash, Integer.numberOfTrailingZeros(CAPACITY));
    if ((hash & zeroBits) != 0 || recent[slot] == (hash | 1)) {
      return;
    }
    recent[slot] = hash | 1;
    kept.add(hash);
    if (kept.size() > CAPACITY) {
      zeroBits = zeroBits << 1 | 1;
      kept.removeIf(each -> (each & zeroBits) != 0);
    }
  }

  long count() {
    return kept.size() * (zeroBits + 1);
  }
}
