package planwalk.executor.join.hash;

import org.jspecify.annotations.Nullable;
import planwalk.executor.aggregate.DistinctRows;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.KeyBitmap;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;

/**
 * The keys that a build side has had so far, for a join that keeps each once. Many whole numbers
 * that lie close together take a bit each, and any other keys go into a hash table. A key that has
 * been in both gets through twice, which does no harm.
 */
final class KeysSeen implements AutoCloseable {
  private static final int FEWEST_ROWS_FOR_BITS = 4096;
  private static final long MOST_BITS = 1 << 26;

  /** The bitmap grows outwards, which must not overflow. */
  private static final long FURTHEST_KEY = 1L << 62;

  private final DistinctRows hashed;
  private final Reservation bitsMemory;
  private boolean usesBits;
  private @Nullable KeyBitmap bits;
  private boolean sawNull;

  KeysSeen(long expectedRows, OperatorMemory memory) {
    this.hashed = new DistinctRows(memory.forRows());
    this.bitsMemory = memory.forRows();
    this.usesBits = expectedRows >= FEWEST_ROWS_FOR_BITS;
  }

  /** The positions of the keys that have not come before. NULL counts as one key. */
  int[] firstSeen(Page keys) {
    if (usesBits && keys.width() == 1 && keys.column(0) instanceof LongVector numbers) {
      makeRoom(KeyRange.of(numbers.values(), numbers.nulls()));
      if (bits != null) {
        return firstSeen(numbers, bits);
      }
    }
    return hashed.firstSeen(keys);
  }

  private int[] firstSeen(LongVector keys, KeyBitmap seen) {
    long[] values = keys.values();
    int[] fresh = new int[values.length];
    int count = 0;
    for (int row = 0; row < values.length; row++) {
      fresh[count] = row;
      if (keys.isNull(row)) {
        count += sawNull ? 0 : 1;
        sawNull = true;
      } else {
        count += seen.add(values[row]);
      }
    }
    return Positions.trim(fresh, count);
  }

  /** Widens the bitmap to more than it needs, so that this is rare, or else gives it up. */
  private void makeRoom(KeyRange keys) {
    KeyRange had = bits == null ? KeyRange.EMPTY : new KeyRange(bits.min(), bits.max());
    KeyRange needed = had.with(keys);
    if (needed.equals(had)) {
      return;
    }
    long spare = needed.width() / 2;
    long min = needed.least() < had.least() ? needed.least() - spare : had.least();
    long max = needed.greatest() > had.greatest() ? needed.greatest() + spare : had.greatest();
    usesBits =
        needed.width() <= MOST_BITS
            && needed.least() > -FURTHEST_KEY
            && needed.greatest() < FURTHEST_KEY
            && bitsMemory.tryGrow(KeyBitmap.bytesFor(min, max) + Long.BYTES - bitsMemory.held());
    if (usesBits) {
      bits = bits == null ? new KeyBitmap(min, max) : bits.widened(min, max);
    } else {
      bits = null;
      bitsMemory.close();
    }
  }

  /** Takes the memory for what is remembered so far, and says whether the budget had it. */
  boolean tryReserve() {
    return hashed.tryReserve();
  }

  @Override
  public void close() {
    hashed.close();
    bitsMemory.close();
  }
}
