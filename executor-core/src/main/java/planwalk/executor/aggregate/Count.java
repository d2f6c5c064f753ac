package planwalk.executor.aggregate;

import java.util.Arrays;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** {@code count}. The sums keep one too, for an average and to tell an empty group. */
final class Count implements Accumulator {
  private long[] counts = {};

  long of(int group) {
    return counts[group];
  }

  /** Which of the first groups have no rows. */
  boolean[] emptyGroups(int count) {
    boolean[] empty = new boolean[count];
    for (int group = 0; group < count; group++) {
      empty[group] = counts[group] == 0;
    }
    return empty;
  }

  @Override
  public void resize(int capacity) {
    counts = Arrays.copyOf(counts, capacity);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    if (counts.length == 1) {
      counts[0] += groups.length;
      return;
    }
    for (int group : groups) {
      counts[group]++;
    }
  }

  @Override
  public Page states(int count) {
    return Page.of(finish(count));
  }

  @Override
  public void merge(int[] groups, Page states) {
    long[] theirs = ((LongVector) states.column(0)).values();
    for (int i = 0; i < groups.length; i++) {
      counts[groups[i]] += theirs[i];
    }
  }

  @Override
  public Vector finish(int count) {
    return new LongVector(Type.BIGINT, Arrays.copyOf(counts, count), null);
  }
}
