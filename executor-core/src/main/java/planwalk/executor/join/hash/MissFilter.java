package planwalk.executor.join.hash;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.BloomFilter;

/**
 * Spares a large hash table the searches that would fail. Each search misses the cache, while a
 * Bloom filter of the table's codes mostly stays in it. The filter is made only once enough
 * searches have failed to pay for it, and used only while most do.
 */
final class MissFilter {
  private static final int FEWEST_ROWS = 4096;

  private final long[] codes;
  private final boolean @Nullable [] nullKeys;
  private final LongPredicate tryGrow;
  private final AtomicLong failuresAhead = new AtomicLong();
  private final AtomicBoolean begun = new AtomicBoolean();
  private volatile @Nullable BloomFilter filter;

  private MissFilter(long[] codes, boolean @Nullable [] nullKeys, LongPredicate tryGrow) {
    this.codes = codes;
    this.nullKeys = nullKeys;
    this.tryGrow = tryGrow;
  }

  /** A filter to be, or null for a table whose failed searches are cheap already. */
  static @Nullable MissFilter of(
      long[] codes, boolean @Nullable [] nullKeys, Slots slots, LongPredicate tryGrow) {
    return slots instanceof Slots.Mixed && codes.length >= FEWEST_ROWS
        ? new MissFilter(codes, nullKeys, tryGrow)
        : null;
  }

  /** The positions of the codes that pass, or null while the filter is not in use. */
  int @Nullable [] select(long[] sought, boolean @Nullable [] leftOut) {
    BloomFilter made = filter;
    return made == null || failuresAhead.get() <= 0 ? null : made.select(sought, leftOut);
  }

  /** Notes how a page's searches went. The other threads go on while one makes the filter. */
  void note(int searches, int found) {
    long ahead = failuresAhead.addAndGet(searches - 2L * found);
    if (ahead > codes.length / 4
        && !begun.getAndSet(true)
        && tryGrow.test(BloomFilter.bytesFor(codes.length))) {
      filter = new BloomFilter(codes, nullKeys);
    }
  }
}
