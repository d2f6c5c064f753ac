package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/**
 * A set of codes in two to four bytes each, which lets about one stranger in a hundred through as
 * well. A code's three bits all lie in one word, so a test costs one read of memory.
 */
public final class BloomFilter {
  private static final int CODES_PER_WORD = 4;

  private final long[] words;

  /** A filter of the codes that are not left out. */
  public BloomFilter(long[] codes, boolean @Nullable [] leftOut) {
    this.words = new long[(int) (bytesFor(codes.length) / Long.BYTES)];
    for (int row = 0; row < codes.length; row++) {
      if (leftOut == null || !leftOut[row]) {
        long hash = Hashing.combine(0, codes[row]);
        words[word(hash)] |= bits(hash);
      }
    }
  }

  public static long bytesFor(int codes) {
    return 2L * Integer.highestOneBit(codes / CODES_PER_WORD + 1) * Long.BYTES;
  }

  /** 1 if the code may be in the set, and otherwise 0. */
  public int bit(long code) {
    long hash = Hashing.combine(0, code);
    long missing = bits(hash) & ~words[word(hash)];
    return (int) (~(missing | -missing) >>> 63);
  }

  /** The positions of the codes that may be in the set and are not left out. */
  public int[] select(long[] codes, boolean @Nullable [] leftOut) {
    long[] flags = Flags.forRows(codes.length);
    for (int word = 0; word < flags.length; word++) {
      long found = 0;
      for (int row = word * Long.SIZE, end = Flags.end(word, codes.length); row < end; row++) {
        found |= (long) bit(codes[row]) << row;
      }
      flags[word] = found;
    }
    for (int row = 0; leftOut != null && row < leftOut.length; row++) {
      flags[row >>> 6] &= ~((leftOut[row] ? 1L : 0L) << row);
    }
    return Flags.positions(flags, codes.length);
  }

  private int word(long hash) {
    return (int) (hash >>> Integer.SIZE) & (words.length - 1);
  }

  private static long bits(long hash) {
    return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
  }
}
