package planwalk.lessons;

import java.math.BigInteger;

/**
 * The key of row {@code i} of each of an exercise's tables, in SQL. The keys are as even as the
 * textbook's formulas assume.
 */
record ExerciseKeys(String outer, String inner) {
  private static final double GOLDEN_SECTION = 0.618;

  static ExerciseKeys of(Exercise exercise) {
    int m = exercise.outerPages() * exercise.rowsPerPage();
    int n = exercise.innerPages() * exercise.rowsPerPage();
    if (exercise.index().isEmpty()) {
      // Both end on the same key, so that a merge reads both to their ends.
      int last = Math.max(m, n);
      return new ExerciseKeys(last + " - " + shuffled(m, m), last + " - " + shuffled(n, n));
    }
    Exercise.InnerIndex index = exercise.index().get();
    return index.clustered()
        ? clustered(m, n, exercise.rowsPerPage(), index.matchesPerKey())
        : unclustered(m, n, index.matchesPerKey());
  }

  /** Deals the keys out in turn. Rows that are left over get keys that no outer row has. */
  private static ExerciseKeys unclustered(int m, int n, int matches) {
    int keys = n / matches;
    String dealt = "1 + " + shuffled(n, keys);
    return new ExerciseKeys(
        "1 + " + shuffled(m, keys),
        n % matches == 0
            ? dealt
            : "CASE WHEN i < %s THEN %s ELSE -i END".formatted(keys * matches, dealt));
  }

  /**
   * Keeps each key's rows on as few pages as can hold them, which is a block. Rows that only fill
   * up a block get a key that no outer row has.
   */
  private static ExerciseKeys clustered(int m, int n, int rowsPerPage, int matches) {
    int block = Math.ceilDiv(matches, rowsPerPage) * rowsPerPage;
    int keysPerBlock = block / matches;
    String wanted = shuffled(m, n / block * keysPerBlock);
    if (block % matches == 0) {
      return new ExerciseKeys("1 + " + wanted, "1 + i / " + matches);
    }
    return new ExerciseKeys(
        "1 + %1$s\n  + %1$s / %2$s".formatted(wanted, keysPerBlock),
        "1 + i / %1$s * %2$s + i %% %1$s / %3$s".formatted(block, keysPerBlock + 1, matches));
  }

  /** Takes each value below {@code range} once in every {@code range} rows, out of order. */
  private static String shuffled(int rows, int range) {
    int stride = (int) Math.ceil(range * GOLDEN_SECTION);
    while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(range)).equals(BigInteger.ONE)) {
      stride++;
    }
    String row = (long) rows * stride > Integer.MAX_VALUE ? "i::bigint" : "i";
    return row + " * " + stride + " % " + range;
  }
}
