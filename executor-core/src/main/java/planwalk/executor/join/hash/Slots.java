package planwalk.executor.join.hash;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.KeyBitmap;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.Positions;
import planwalk.executor.spill.Spread;
import planwalk.executor.trace.Event.Layout;

/** How a hash table finds a key's slot. */
sealed interface Slots {
  int count();

  /** The positions of the codes that could be in the table, as far as the slots alone can tell. */
  default int[] worthSeeking(long[] codes, boolean @Nullable [] nullKeys) {
    return nullKeys == null ? Positions.all(codes.length) : Positions.where(nullKeys, false);
  }

  /** The slot for each of some codes that are worth seeking. */
  int[] of(long[] codes);

  /** The slot for any code. */
  default int of(long code) {
    return of(new long[] {code})[0];
  }

  /** Whether no two keys share a slot, so that none need be compared. */
  default boolean onePerKey() {
    return layout() != Layout.CHAINED;
  }

  default Layout layout() {
    return Layout.CHAINED;
  }

  String formula();

  /** Few slots for the rows, so that there are chains to see. */
  static Slots modulo(int rows, Spread spread) {
    return new Modulo(spread, Math.max(4, Integer.highestOneBit(rows)));
  }

  /** Two to four slots a row. */
  static Mixed mixed(int rows) {
    return new Mixed(Math.clamp(Integer.SIZE + 1 - Integer.numberOfLeadingZeros(rows), 2, 30));
  }

  /**
   * A slot for each key, if these whole numbers lie close enough together. That can need more bytes
   * than hashing, and asks {@code tryGrow} for them.
   */
  static Slots forNumbers(
      long[] keys, boolean @Nullable [] nullKeys, KeyRange range, LongPredicate tryGrow) {
    Mixed mixed = mixed(keys.length);
    if (Dense.suits(range.width(), mixed.count())
        && tryGrow.test(Integer.BYTES * Math.max(0, range.width() - 1 - mixed.count()))) {
      return new Dense(range.least(), (int) range.width() + 1);
    }
    if (Ranked.suits(range.width(), keys.length)
        && tryGrow.test(KeyBitmap.bytesFor(range.least(), range.greatest()) * 3 / 2)) {
      return new Ranked(KeyBitmap.of(keys, nullKeys, range));
    }
    return mixed;
  }

  record Mixed(int bits) implements Slots {
    @Override
    public int count() {
      return 1 << bits;
    }

    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = Hashing.slot(codes[i], bits);
      }
      return slots;
    }

    @Override
    public String formula() {
      return "hash(key) mod " + count();
    }
  }

  record Modulo(Spread spread, int count) implements Slots {
    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = spread.pick(codes[i], count);
      }
      return slots;
    }

    @Override
    public String formula() {
      return spread.formula(count);
    }
  }

  /** Keys that lie close together each get a slot. The last slot, always empty, is for the rest. */
  record Dense(long least, int count) implements Slots {
    /** While the slots fit in the cache, it costs little that most of them are empty. */
    private static final int CACHED_SLOTS = 1 << 18;

    static boolean suits(long width, int slotsIfHashed) {
      return width <= slotsIfHashed || width <= Math.min(4L * slotsIfHashed, CACHED_SLOTS);
    }

    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        long offset = codes[i] - least;
        long hugeIfNegative = (offset | offset >> 63) & Long.MAX_VALUE;
        slots[i] = (int) Math.min(hugeIfNegative, count - 1L);
      }
      return slots;
    }

    @Override
    public Layout layout() {
      return Layout.DENSE;
    }

    @Override
    public String formula() {
      return least == 0
          ? "key"
          : "key " + (least > 0 ? "− " : "+ ") + Long.toUnsignedString(Math.abs(least));
    }
  }

  /**
   * Keys with wider gaps each get a bit, and a key's slot is the number of bits set before its own.
   * A miss reads only that bit. The last slot is again the empty one.
   */
  final class Ranked implements Slots {
    private static final int FEWEST_ROWS = 64;
    private static final int BITS_PER_ROW = 128;
    private static final int CACHED_BITS = 1 << 23;
    private static final int CACHED_BITS_PER_ROW = 4096;

    private final KeyBitmap present;
    private final int[] countsBefore;

    Ranked(KeyBitmap present) {
      this.present = present;
      this.countsBefore = present.countsBefore();
    }

    static boolean suits(long width, long rows) {
      long most = Math.max(rows * BITS_PER_ROW, Math.min(rows * CACHED_BITS_PER_ROW, CACHED_BITS));
      return rows >= FEWEST_ROWS && width <= most;
    }

    @Override
    public int count() {
      return countsBefore[countsBefore.length - 1] + 1;
    }

    @Override
    public int[] worthSeeking(long[] codes, boolean @Nullable [] nullKeys) {
      return present.select(codes, nullKeys);
    }

    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = present.rank(codes[i], countsBefore);
      }
      return slots;
    }

    @Override
    public int of(long code) {
      return present.bit(code) == 1 ? present.rank(code, countsBefore) : count() - 1;
    }

    @Override
    public Layout layout() {
      return Layout.RANKED;
    }

    @Override
    public String formula() {
      return "rank(key)";
    }
  }
}
