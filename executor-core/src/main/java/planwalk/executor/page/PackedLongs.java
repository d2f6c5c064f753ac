package planwalk.executor.page;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Longs stored as offsets from the least of them, each in as few bytes as their range needs. Most
 * real columns shrink to one, two or three bytes a value, and can be searched without unpacking.
 *
 * <p>A search gives <em>flags</em>: a bit for each value, 64 to a word.
 */
public final class PackedLongs {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final long least;
  private final long greatest;
  private final boolean ascends;
  private final int width;
  private final long mask;
  private final byte[] bytes;

  /** The values of all the parts, end to end. */
  public PackedLongs(long[]... parts) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    boolean inOrder = true;
    int size = 0;
    for (long[] values : parts) {
      size += values.length;
      for (long value : values) {
        inOrder &= value >= high;
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
    }
    least = low;
    greatest = high;
    ascends = inOrder;
    // Each value's top bit is left free, to catch the borrow when several are compared at once.
    int bits = Long.SIZE - Long.numberOfLeadingZeros(greatest - least) + 1;
    width = Math.min(Long.BYTES, Math.ceilDiv(bits, Byte.SIZE));
    mask = -1L >>> (Long.SIZE - Byte.SIZE * width);
    // A search reads a whole word of flags' worth, even where the values end before that.
    bytes = new byte[(size + Math.min(size, Long.SIZE)) * width + Long.BYTES];
    int at = 0;
    for (long[] values : parts) {
      write(values, at);
      at += values.length * width;
    }
  }

  private void write(long[] values, int at) {
    for (int i = 0; i < values.length; i++) {
      EIGHT_BYTES.set(bytes, at + i * width, values[i] - least);
    }
  }

  /** The {@code count} values from {@code from} on. */
  public long[] range(int from, int count) {
    long[] values = new long[count];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(from + i);
    }
    return values;
  }

  /** The values at {@code from + rows[i]}. */
  public long[] gather(int from, int[] rows) {
    long[] values = new long[rows.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(from + rows[i]);
    }
    return values;
  }

  /**
   * As {@link #gather}, for values that are not in the cache. Reading every eighth first makes the
   * misses overlap, which they would not where the rows come in short runs.
   */
  long[] gatherFromAfar(int[] rows) {
    long[] values = new long[rows.length];
    for (int i = 0; i < values.length; i += 8) {
      values[i] = get(rows[i]);
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = get(rows[i]);
    }
    return values;
  }

  /** As {@link #range}, for values that fit an int. */
  public int[] intRange(int from, int count) {
    int[] values = new int[count];
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) get(from + i);
    }
    return values;
  }

  /** As {@link #gather}, for values that fit an int. */
  public int[] intGather(int from, int[] rows) {
    int[] values = new int[rows.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) get(from + rows[i]);
    }
    return values;
  }

  /** Whether the least and the greatest value show that none lies in a range: a zone map. */
  boolean avoids(long low, long high) {
    return Math.max(low, least) > Math.min(high, greatest);
  }

  /** Flags the values in a range that they do not avoid. One subtraction tests up to eight. */
  long[] between(long low, long high, int from, int count) {
    long[] flags = Flags.forRows(count);
    if (low <= least && greatest <= high) {
      Arrays.fill(flags, -1);
      return flags;
    }
    if (width == Long.BYTES || count < Long.SIZE) {
      return between(low, high, from, Positions.range(0, count));
    }
    int lanes = Long.BYTES / width;
    int laneBits = Byte.SIZE * width;
    long ones = 0;
    long gatherer = 0; // a product with it has each lane's top bit, in order, at its top
    for (int lane = 0; lane < lanes; lane++) {
      ones |= 1L << (lane * laneBits);
      gatherer |= 1L << (Long.SIZE - lanes + lane - (lane + 1) * laneBits + 1);
    }
    long tops = ones << (laneBits - 1);
    long toLow = tops - ones * (Math.max(low, least) - least);
    long fromHigh = tops | ones * (Math.min(high, greatest) - least);
    long gathered = -1L << (Long.SIZE - lanes);
    int reads = Long.SIZE / lanes;
    int step = lanes * width;
    int at = from * width;
    for (int word = 0; word < flags.length; word++) {
      long found = 0;
      for (int read = 0; read < reads; read++, at += step) {
        long offsets = (long) EIGHT_BYTES.get(bytes, at);
        long inside = (offsets + toLow) & (fromHigh - offsets) & tops;
        found = found >>> lanes | (inside * gatherer & gathered);
      }
      flags[word] = found;
    }
    return flags;
  }

  /** The same for the values at {@code from + rows[i]}. */
  long[] between(long low, long high, int from, int[] rows) {
    long first = Math.max(low, least);
    long last = Math.min(high, greatest);
    boolean mayOverflow = greatest - least < 0;
    long[] flags = Flags.forRows(rows.length);
    for (int word = 0; word < flags.length; word++) {
      long found = 0;
      for (int i = word * Long.SIZE, end = Flags.end(word, rows.length); i < end; i++) {
        long value = get(from + rows[i]);
        long outside =
            mayOverflow
                ? Flags.isLess(value, first) | Flags.isLess(last, value)
                : ((value - first) | (last - value)) >>> 63;
        found |= outside << i;
      }
      flags[word] = ~found;
    }
    return flags;
  }

  /**
   * Flags the values that are among some keys, whose range they do not avoid. With a copy of just
   * the bits that these values can meet, none needs its range checked.
   */
  long[] among(KeyBitmap keys, int from, int count) {
    if (width > Integer.BYTES || count < Long.SIZE || (greatest - least) / Long.SIZE > count) {
      return among(keys, from, Positions.range(0, count));
    }
    long[] window = keys.window(least, greatest);
    int shift = (int) (least - keys.min()) & (Long.SIZE - 1);
    long[] flags = Flags.forRows(count);
    int whole = count / Long.SIZE;
    for (int word = 0; word < whole; word++) {
      int first = from + word * Long.SIZE;
      if (!ascends || anyBetween(window, offset(first) + shift, offset(first + 63) + shift)) {
        flags[word] = among(window, shift, first * width);
      }
    }
    for (int i = whole * Long.SIZE; i < count; i++) {
      flags[whole] |= (long) keys.bit(get(from + i)) << i;
    }
    return flags;
  }

  /** Flags the 64 values from this byte on, two for each read. */
  private long among(long[] window, int shift, int start) {
    long found = 0;
    for (int pair = 0, at = start; pair < Long.SIZE / 2; pair++, at += 2 * width) {
      long two = (long) EIGHT_BYTES.get(bytes, at);
      int a = shift + ((int) two & (int) mask);
      int b = shift + ((int) (two >>> (Byte.SIZE * width)) & (int) mask);
      found = found >>> 2 | (window[a >>> 6] >>> a & 1) << 62 | window[b >>> 6] >>> b << 63;
    }
    return found;
  }

  /** False only if none of these bits is set. Values in order then need no look at all. */
  private static boolean anyBetween(long[] bits, long first, long last) {
    int word = (int) (first >>> 6);
    int lastWord = (int) (last >>> 6);
    long head = bits[word] & -1L << first;
    long upToLast = -1L >>> ~last;
    return lastWord - word > 1
        || (word == lastWord ? head & upToLast : head | (bits[lastWord] & upToLast)) != 0;
  }

  /** The same for the values at {@code from + rows[i]}. */
  long[] among(KeyBitmap keys, int from, int[] rows) {
    long[] flags = Flags.forRows(rows.length);
    for (int word = 0; word < flags.length; word++) {
      long found = 0;
      for (int i = word * Long.SIZE, end = Flags.end(word, rows.length); i < end; i++) {
        found |= (long) keys.bit(get(from + rows[i])) << i;
      }
      flags[word] = found;
    }
    return flags;
  }

  private long get(int index) {
    return least + offset(index);
  }

  private long offset(int index) {
    return (long) EIGHT_BYTES.get(bytes, index * width) & mask;
  }
}
