package planwalk.executor.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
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

  /** Which of some groups have no rows, or null if all have some. */
  boolean @Nullable [] emptyGroups(int from, int count) {
    boolean[] empty = new boolean[count];
    boolean any = false;
    for (int i = 0; i < count; i++) {
      empty[i] = counts[from + i] == 0;
      any |= empty[i];
    }
    return any ? empty : null;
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
  public void add(Clusters clusters, Page arguments) {
    for (int group = 0; group < clusters.groupCount(); group++) {
      counts[group] += clusters.size(group);
    }
  }

  @Override
  public Page states(int from, int count) {
    return Page.of(finish(from, count));
  }

  @Override
  public void merge(int[] groups, Page states) {
    long[] theirs = ((LongVector) states.column(0)).values();
    for (int i = 0; i < groups.length; i++) {
      counts[groups[i]] += theirs[i];
    }
  }

  @Override
  public Vector finish(int from, int count) {
    return new LongVector(Type.BIGINT, Arrays.copyOfRange(counts, from, from + count), null);
  }
}
