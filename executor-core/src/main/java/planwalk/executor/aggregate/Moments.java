package planwalk.executor.aggregate;

import java.math.BigDecimal;
import java.util.Arrays;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;

/** A {@link Variance} that adds in longs, and boxes a group's sums only when they must be read. */
final class Moments implements Accumulator {
  private static final int SUM = 1;
  private static final int SQUARES = 2;
  private static final int WIDTH = 3;

  private final BoxedAccumulator<Variance.Sums> exact;
  private final int scale;

  /** For each group, the count, the sum and the sum of squares that have not been boxed yet. */
  private long[] recent = {};

  Moments(AggregateCall call, int scale) {
    this.exact = new BoxedAccumulator<>(call.type(), new Variance(call));
    this.scale = scale;
  }

  @Override
  public void resize(int capacity) {
    exact.resize(capacity);
    recent = Arrays.copyOf(recent, WIDTH * capacity);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    if (!(arguments.column(0) instanceof LongVector longs)) {
      exact.add(groups, arguments);
      return;
    }
    for (int row = 0; row < groups.length; row++) {
      long value = longs.values()[row];
      int at = WIDTH * groups[row];
      if (value != (int) value) {
        BigDecimal large = BigDecimal.valueOf(value, scale);
        exact.include(groups[row], new Variance.Sums(1, large, large.multiply(large), true));
        continue;
      }
      if (recent[at + SQUARES] + value * value < 0) {
        box(groups[row]);
      }
      recent[at]++;
      recent[at + SUM] += value;
      recent[at + SQUARES] += value * value;
    }
  }

  private void box(int group) {
    int at = WIDTH * group;
    if (recent[at] > 0) {
      BigDecimal sum = BigDecimal.valueOf(recent[at + SUM], scale);
      BigDecimal squares = BigDecimal.valueOf(recent[at + SQUARES], 2 * scale);
      exact.include(group, new Variance.Sums(recent[at], sum, squares, true));
      Arrays.fill(recent, at, at + WIDTH, 0);
    }
  }

  private synchronized Accumulator boxed(int from, int count) {
    for (int group = from; group < from + count; group++) {
      box(group);
    }
    return exact;
  }

  @Override
  public Page states(int from, int count) {
    return boxed(from, count).states(from, count);
  }

  @Override
  public void merge(int[] groups, Page states) {
    exact.merge(groups, states);
  }

  @Override
  public Vector finish(int from, int count) {
    return boxed(from, count).finish(from, count);
  }
}
