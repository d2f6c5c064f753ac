package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/**
 * A set of codes in one or two bytes each, which lets a few strangers in a hundred through as well.
 * A code's three bits all lie in one word, so a test costs one read of memory.
 */
public final class BloomFilter {
  private static final int CODES_PER_WORD = 8;

  private final long[] words;

  /** A hash's top bits pick the word, and the 18 below them the bits. */
  private final int shift;

  /** A filter of the codes that are not left out. */
  public BloomFilter(long[] codes, boolean @Nullable [] leftOut) {
    this.words = new long[(int) (bytesFor(codes.length) / Long.BYTES)];
    this.shift = Long.SIZE - Integer.numberOfTrailingZeros(words.length) - 18;
    for (int row = 0; row < codes.length; row++) {
      if (leftOut == null || !leftOut[row]) {
        long hash = hash(codes[row]);
        words[word(hash)] |= 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
      }
    }
  }

  public static long bytesFor(int codes) {
    return 2L * Integer.highestOneBit(codes / CODES_PER_WORD + 1) * Long.BYTES;
  }

  /** 1 if the code may be in the set, and otherwise 0. */
  public long bit(long code) {
    long hash = hash(code);
    long word = words[word(hash)];
    return word >>> hash & word >>> (hash >>> 6) & word >>> (hash >>> 12) & 1;
  }

  /** The positions of the codes that may be in the set and are not left out. */
  public int[] select(long[] codes, boolean @Nullable [] leftOut) {
    long[] flags = Flags.forRows(codes.length);
    for (int word = 0; word < flags.length; word++) {
      long found = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, codes.length); row < end; row++) {
        found |= bit(codes[row]) << row;
      }
      flags[word] = found;
    }
    for (int row = 0; leftOut != null && row < leftOut.length; row++) {
      flags[row >>> 6] &= ~((leftOut[row] ? 1L : 0L) << row);
    }
    return Flags.positions(flags, codes.length);
  }

  private long hash(long code) {
    return (code * 0xD6E8FEB86659FD93L) >>> shift;
  }

  private int word(long hash) {
    return (int) (hash >>> 18) & (words.length - 1);
  }
}
