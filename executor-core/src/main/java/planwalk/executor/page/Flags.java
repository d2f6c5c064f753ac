package planwalk.executor.page;

/**
 * A bit for each row, 64 to a word. A processor cannot guess which rows will pass a test, so a loop
 * sets these without branching, and only the rows that passed are then listed.
 */
public final class Flags {
  private Flags() {}

  public static long[] forRows(int count) {
    return new long[Math.ceilDiv(count, Long.SIZE)];
  }

  /** The row after the last of this word's, of so many in all. */
  public static int end(int word, int count) {
    return Math.min(count, (word + 1) * Long.SIZE);
  }

  /** 1 or 0: the sign of the difference, put right if it overflowed. */
  public static long isLess(long a, long b) {
    long difference = a - b;
    return (difference ^ ((a ^ b) & (difference ^ a))) >>> 63;
  }

  /** The flagged rows, of so many. Any flags beyond them are cleared. */
  public static int[] positions(long[] flags, int count) {
    if (count % Long.SIZE != 0) {
      flags[flags.length - 1] &= (1L << count) - 1;
    }
    int flagged = 0;
    for (long word : flags) {
      flagged += word == 0 ? 0 : Long.bitCount(word);
    }
    if (flagged == count) {
      return Positions.range(0, count);
    }
    int[] rows = new int[flagged];
    int at = 0;
    for (int word = 0; at < flagged; word++) {
      for (long bits = flags[word]; bits != 0; bits &= bits - 1) {
        rows[at++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return rows;
  }
}
