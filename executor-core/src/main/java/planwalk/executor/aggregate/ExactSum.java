package planwalk.executor.aggregate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Averages;
import planwalk.executor.function.Decimals;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;

/**
 * {@code sum} and {@code avg} of integers and decimals: in a long, with a carry if it overflows.
 */
final class ExactSum implements Accumulator {
  private final AggregateCall call;
  private final int scale;
  private final Type stateType;
  private final Count counts = new Count();
  private final Map<Integer, BigDecimal> carries = new HashMap<>();
  private long[] sums = {};

  ExactSum(AggregateCall call, Type input) {
    this.call = call;
    this.scale = Math.max(0, input.scale());
    this.stateType = input.scale() < 0 ? input : Type.decimal(Type.MAX_DECIMAL_DIGITS, scale);
  }

  @Override
  public void resize(int capacity) {
    counts.resize(capacity);
    sums = Arrays.copyOf(sums, capacity);
  }

  @Override
  public void add(int[] groups, Page arguments) {
    counts.add(groups, arguments);
    add(groups, arguments.column(0));
  }

  @Override
  public void add(Clusters clusters, Page arguments) {
    counts.add(clusters, arguments);
    Vector values = arguments.column(0);
    long[] subtotals = values instanceof LongVector longs ? clusters.sums(longs.values()) : null;
    if (subtotals == null) {
      add(clusters.groupOfRow(), values);
    } else {
      add(Positions.range(0, subtotals.length), subtotals);
    }
  }

  private void add(int[] groups, Vector values) {
    if (values instanceof LongVector longs) {
      add(groups, longs.values());
    } else {
      for (int row = 0; row < groups.length; row++) {
        carry(groups[row], (BigDecimal) requireNonNull(values.get(row)));
      }
    }
  }

  private void add(int[] groups, long[] values) {
    long[] totals = sums;
    for (int row = 0; row < groups.length; row++) {
      long before = totals[groups[row]];
      long after = before + values[row];
      if (((before ^ after) & (values[row] ^ after)) < 0) { // the sign is wrong: an overflow
        carry(groups[row], BigDecimal.valueOf(before, scale));
        after = values[row];
      }
      totals[groups[row]] = after;
    }
  }

  private void carry(int group, BigDecimal amount) {
    carries.merge(group, amount, BigDecimal::add);
  }

  @Override
  public Page states(int from, int count) {
    Vector totals = new LongVector(stateType, Arrays.copyOfRange(sums, from, from + count), null);
    if (!carries.isEmpty() || !stateType.isFixedDecimal()) {
      totals =
          Vector.of(stateType, IntStream.range(from, from + count).mapToObj(this::total).toArray());
    }
    return counts.states(from, count).beside(Page.of(totals));
  }

  @Override
  public void merge(int[] groups, Page states) {
    counts.merge(groups, states);
    add(groups, states.column(1));
  }

  private BigDecimal total(int group) {
    return BigDecimal.valueOf(sums[group], scale).add(carries.getOrDefault(group, BigDecimal.ZERO));
  }

  @Override
  public Vector finish(int from, int count) {
    if (carries.isEmpty() && call.type().storage() == Type.Storage.LONG) {
      return new LongVector(
          call.type(),
          Arrays.copyOfRange(sums, from, from + count),
          counts.emptyGroups(from, count));
    }
    VectorBuilder results = new VectorBuilder(call.type(), count);
    for (int group = from; group < from + count; group++) {
      results.append(counts.of(group) == 0 ? null : result(group));
    }
    return results.build();
  }

  private Object result(int group) {
    if (call.function() == AggregateFunction.AVG && !carries.containsKey(group)) {
      return Averages.of(sums[group], scale, counts.of(group));
    }
    BigDecimal sum = total(group);
    if (call.function() == AggregateFunction.AVG) {
      return Decimals.divide(sum, BigDecimal.valueOf(counts.of(group)));
    }
    if (call.type().isFixedDecimal() && sum.precision() > Type.MAX_DECIMAL_DIGITS) {
      throw new SqlException(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, "the sum has over 38 digits")
          .at(call.span());
    }
    return call.type().isInteger() ? sum.longValueExact() : sum;
  }
}
