package planwalk.executor.joinfilter;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import planwalk.executor.memory.Reservation;
import planwalk.executor.page.BloomFilter;
import planwalk.executor.page.Flags;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.KeyBitmap;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.shortcut.Shortcut;

/**
 * The values of one key column of a build side. Keys that lie close together get a bit each, which
 * is exact. Others go into a Bloom filter, which lets a few strangers through as well.
 */
final class KeyFilter {
  /** A bitmap of up to this many bits stays in the processor's cache, however few are set. */
  private static final long SMALL_RANGE = 1 << 23;

  private static final int BITMAP_BITS_PER_KEY = 128;

  private final KeyRange range;
  private final boolean passesNull;
  private final @Nullable KeyBitmap bitmap;
  private final @Nullable BloomFilter bloom;

  private KeyFilter(
      KeyRange range, boolean passesNull, @Nullable KeyBitmap bitmap, @Nullable BloomFilter bloom) {
    this.range = range;
    this.passesNull = passesNull;
    this.bitmap = bitmap;
    this.bloom = bloom;
  }

  /** A filter for these keys, or null if there is no memory for one. */
  static @Nullable KeyFilter of(Vector keys, boolean nullSafe, Reservation memory) {
    boolean[] nulls = keys.nulls();
    long[] codes = Hashing.codes(nulls == null ? keys : keys.gather(Positions.where(nulls, false)));
    boolean passesNull = nullSafe && codes.length < keys.size();
    KeyRange range = KeyRange.of(codes, null);
    long widest = Math.max(SMALL_RANGE, (long) BITMAP_BITS_PER_KEY * codes.length);
    if (range.width() <= widest
        && memory.tryGrow(KeyBitmap.bytesFor(range.least(), range.greatest()))) {
      return new KeyFilter(range, passesNull, KeyBitmap.of(codes, null, range), null);
    }
    return memory.tryGrow(BloomFilter.bytesFor(codes.length))
        ? new KeyFilter(range, passesNull, null, new BloomFilter(codes, null))
        : null;
  }

  Shortcut kind() {
    return bitmap == null ? Shortcut.JOIN_BLOOM_FILTER : Shortcut.JOIN_BITMAP;
  }

  /** The rows whose value in this column may be a key. Equal values all fare alike. */
  int[] select(Page page, int column) {
    PackedColumn packed = page.packed(column);
    if (packed != null && packed.dictionary() == null && !passesNull) {
      if (bitmap != null) {
        return packed.among(bitmap);
      }
      if (packed.avoids(range.least(), range.greatest())) {
        return new int[0];
      }
    }
    Vector values = page.column(column);
    long[] codes = Hashing.codes(values);
    long[] flags = bloom != null ? inBloom(codes, bloom) : inBitmap(codes, requireNonNull(bitmap));
    boolean[] nulls = values.nulls();
    for (int row : nulls == null ? new int[0] : Positions.where(nulls, true)) {
      long others = flags[row / Long.SIZE] & ~(1L << row);
      flags[row / Long.SIZE] = passesNull ? others | 1L << row : others;
    }
    return Flags.positions(flags, codes.length);
  }

  private static long[] inBitmap(long[] codes, KeyBitmap keys) {
    long[] flags = Flags.forRows(codes.length);
    for (int row = 0; row < codes.length; row++) {
      flags[row >>> 6] |= (long) keys.bit(codes[row]) << row;
    }
    return flags;
  }

  /** A stranger outside the keys' range must fail here too, as it does where a page is skipped. */
  private long[] inBloom(long[] codes, BloomFilter keys) {
    long min = range.least();
    long max = range.greatest();
    long[] flags = Flags.forRows(codes.length);
    for (int row = 0; row < codes.length; row++) {
      long code = codes[row];
      long outside = Flags.isLess(code, min) | Flags.isLess(max, code);
      flags[row >>> 6] |= (keys.bit(code) & ~outside) << row;
    }
    return flags;
  }
}
