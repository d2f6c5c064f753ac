package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/** A set of whole numbers, as one bit for each number from the least of them to the greatest. */
public final class KeyBitmap {
  private final long min;
  private final long max;

  /** The last word is always empty, and stands for every number that is out of range. */
  private final long[] words;

  /** An empty set, which can take the numbers from {@code min} to {@code max}. */
  public KeyBitmap(long min, long max) {
    this.min = min;
    this.max = max;
    this.words = new long[Math.toIntExact(bytesFor(min, max) / Long.BYTES)];
  }

  /** What a set with these bounds would take. */
  public static long bytesFor(long min, long max) {
    return (((max - min) >>> 6) + 2) * Long.BYTES;
  }

  /** The set of the keys that are not NULL, whose range this is. */
  public static KeyBitmap of(long[] keys, boolean @Nullable [] nulls, KeyRange range) {
    KeyBitmap set = new KeyBitmap(range.least(), range.greatest());
    for (int row = 0; row < keys.length; row++) {
      if (nulls == null || !nulls[row]) {
        long offset = keys[row] - set.min;
        set.words[(int) (offset >>> 6)] |= 1L << offset;
      }
    }
    return set;
  }

  /** Adds a key that is in range, and gives 1 if it was new, and otherwise 0. */
  public int add(long key) {
    long offset = key - min;
    long word = words[(int) (offset >>> 6)];
    words[(int) (offset >>> 6)] = word | 1L << offset;
    return (int) (~word >>> offset) & 1;
  }

  /** The same set, with room for at least a wider range. It moves by whole words. */
  public KeyBitmap widened(long newMin, long newMax) {
    int wordsBelow = Math.toIntExact(Math.ceilDiv(min - newMin, Long.SIZE));
    KeyBitmap wider = new KeyBitmap(min - (long) wordsBelow * Long.SIZE, newMax);
    System.arraycopy(words, 0, wider.words, wordsBelow, words.length);
    return wider;
  }

  public long min() {
    return min;
  }

  public long max() {
    return max;
  }

  public long bytes() {
    return (long) words.length * Long.BYTES;
  }

  /** 1 if the key is in the set, and otherwise 0: a number to add, where a branch would stall. */
  public int bit(long key) {
    long offset = key - min;
    return (int) (words[(int) Math.min(offset >>> 6, words.length - 1L)] >>> offset) & 1;
  }

  /** The positions of the keys that are in the set and not NULL. */
  public int[] select(long[] keys, boolean @Nullable [] nulls) {
    int[] rows = new int[keys.length];
    int count = 0;
    for (int row = 0; row < keys.length; row++) {
      rows[count] = row;
      count += bit(keys[row]);
    }
    return Nulls.leaveOut(Positions.trim(rows, count), nulls);
  }

  /** The words from that of one number to that of another, which may lie a way out of range. */
  long[] window(long low, long high) {
    long first = (low - min) >> 6;
    long[] window = new long[(int) (((high - min) >> 6) - first + 1)];
    int from = (int) Math.max(first, 0);
    int to = (int) Math.min(first + window.length, words.length);
    System.arraycopy(words, from, window, (int) (from - first), to - from);
    return window;
  }

  /** For each word, how many keys come before it. The last is thus the size of the set. */
  public int[] countsBefore() {
    int[] before = new int[words.length];
    for (int word = 1; word < words.length; word++) {
      before[word] = before[word - 1] + Long.bitCount(words[word - 1]);
    }
    return before;
  }

  /** How many keys are less than this one, which must be in the set. */
  public int rank(long key, int[] countsBefore) {
    long offset = key - min;
    int word = (int) (offset >>> 6);
    return countsBefore[word] + Long.bitCount(words[word] & ((1L << offset) - 1));
  }
}
