package planwalk.executor.aggregate;

import java.util.Arrays;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;

/**
 * {@code sum} and {@code avg} of floats. Each sum keeps what its additions rounded off, so that the
 * order of the rows, which depends on the threads, all but never shows in the result.
 */
final class FloatSum implements Accumulator {
  private final AggregateCall call;
  private final Count counts = new Count();
  private double[] sums = {};
  private double[] roundings = {};

  FloatSum(AggregateCall call) {
    this.call = call;
  }

  @Override
  public void resize(int capacity) {
    counts.resize(capacity);
    sums = Arrays.copyOf(sums, capacity);
    roundings = Arrays.copyOf(roundings, capacity);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    counts.add(groups, arguments);
    add(groups, ((DoubleVector) arguments.column(0)).values());
  }

  private void add(int[] groups, double[] values) {
    for (int row = 0; row < groups.length; row++) {
      double before = sums[groups[row]];
      double after = before + values[row];
      sums[groups[row]] = after;
      if (Double.isFinite(after)) {
        double added = after - before; // Knuth's two-sum
        roundings[groups[row]] += (before - (after - added)) + (values[row] - added);
      } else if (Double.isFinite(before) && Double.isFinite(values[row])) {
        throw overflow();
      }
    }
  }

  @Override
  public Page states(int from, int count) {
    return counts
        .states(from, count)
        .beside(
            Page.of(
                new DoubleVector(Type.DOUBLE, Arrays.copyOfRange(sums, from, from + count), null),
                new DoubleVector(
                    Type.DOUBLE, Arrays.copyOfRange(roundings, from, from + count), null)));
  }

  @Override
  public void merge(int[] groups, Page states) {
    counts.merge(groups, states);
    add(groups, ((DoubleVector) states.column(1)).values());
    add(groups, ((DoubleVector) states.column(2)).values());
  }

  @Override
  public Vector finish(int from, int count) {
    double[] results = new double[count];
    for (int i = 0; i < count; i++) {
      int group = from + i;
      double sum = sums[group] + roundings[group];
      if (call.function() == AggregateFunction.AVG) {
        results[i] = sum / counts.of(group);
      } else {
        results[i] = call.type().kind() == Type.Kind.REAL ? (float) sum : sum;
      }
      if (Double.isInfinite(results[i]) && Double.isFinite(sum)) {
        throw overflow();
      }
    }
    return new DoubleVector(call.type(), results, counts.emptyGroups(from, count));
  }

  private SqlException overflow() {
    return new SqlException(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "value out of range: overflow")
        .at(call.span());
  }
}
