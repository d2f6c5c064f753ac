package planwalk.executor.aggregate;

import java.util.Arrays;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** {@code min} and {@code max} of a type whose every value is a long. */
final class LongExtreme implements Accumulator {
  private final Type type;

  /** Inverting the bits turns the greatest value into the least. */
  private final long flip;

  private long[] least = {};
  private boolean[] empty = {};

  /** The direction is 1 for the greatest value and -1 for the least. */
  LongExtreme(Type type, int direction) {
    this.type = type;
    this.flip = direction > 0 ? -1 : 0;
  }

  @Override
  public void resize(int capacity) {
    int before = least.length;
    least = Arrays.copyOf(least, capacity);
    empty = Arrays.copyOf(empty, capacity);
    Arrays.fill(least, before, capacity, Long.MAX_VALUE);
    Arrays.fill(empty, before, capacity, true);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    long[] values = Hashing.codes(arguments.column(0));
    for (int row = 0; row < groups.length; row++) {
      int group = groups[row];
      least[group] = Math.min(least[group], values[row] ^ flip);
      empty[group] = false;
    }
  }

  @Override
  public void add(Clusters clusters, Page arguments) {
    if (clusters.groupCount() > 1) {
      add(clusters.groupOfRow(), arguments);
      return;
    }
    long best = least[0];
    for (long value : Hashing.codes(arguments.column(0))) {
      best = Math.min(best, value ^ flip);
    }
    least[0] = best;
    empty[0] &= arguments.size() == 0;
  }

  @Override
  public Page states(int from, int count) {
    return Page.of(finish(from, count));
  }

  @Override
  public void merge(int[] groups, Page states) {
    addKnown(groups, states);
  }

  @Override
  public Vector finish(int from, int count) {
    long[] values = new long[count];
    boolean anyEmpty = false;
    for (int i = 0; i < count; i++) {
      values[i] = empty[from + i] ? 0 : least[from + i] ^ flip;
      anyEmpty |= empty[from + i];
    }
    return new LongVector(
        type, values, anyEmpty ? Arrays.copyOfRange(empty, from, from + count) : null);
  }
}
