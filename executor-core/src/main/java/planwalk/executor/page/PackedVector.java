package planwalk.executor.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/**
 * A long column in as few bytes as it needs, so that reading it out of order misses the cache less.
 */
record PackedVector(Type type, PackedLongs values, boolean @Nullable [] nulls, int size)
    implements ColumnSource {
  /** A shorter column stays in the cache as it is. */
  private static final int FEWEST_ROWS = 1 << 15;

  /** A longer one might not fit in one array of bytes. */
  private static final int MOST_ROWS = 1 << 27;

  /** The parts end to end, packed if they are longs and many. */
  static ColumnSource concat(Type type, List<Vector> parts, Jobs jobs) {
    int size = parts.stream().mapToInt(Vector::size).sum();
    if (size < FEWEST_ROWS
        || size > MOST_ROWS
        || !parts.stream().allMatch(LongVector.class::isInstance)) {
      return Vectors.concat(type, parts, jobs);
    }
    long[][] values =
        parts.stream().map(part -> ((LongVector) part).values()).toArray(long[][]::new);
    return new PackedVector(type, new PackedLongs(values), Vectors.concatNulls(parts, size), size);
  }

  @Override
  public Vector load() {
    return new LongVector(type, values.range(0, size), nulls);
  }

  @Override
  public Vector gather(int[] rows) {
    return new LongVector(type, values.gatherFromAfar(rows), Nulls.gather(nulls, rows));
  }
}
