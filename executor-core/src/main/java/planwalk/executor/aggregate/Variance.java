package planwalk.executor.aggregate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Decimals;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;

/**
 * Variance and standard deviation, from a count, a sum and a sum of squares. The sums are exact,
 * for floats too, so subtracting them loses nothing.
 */
record Variance(AggregateCall call) implements BoxedAccumulator.Fold<Variance.Sums> {
  private static final MathContext WORKING_DIGITS = new MathContext(80);

  record Sums(long count, BigDecimal sum, BigDecimal squares, boolean finite) {}

  @Override
  public Sums of(List<@Nullable Object> arguments) {
    Object argument = arguments.getFirst();
    if (argument instanceof Double number && !Double.isFinite(number)) {
      return new Sums(1, BigDecimal.ZERO, BigDecimal.ZERO, false);
    }
    BigDecimal value = new BigDecimal(String.valueOf(argument));
    return new Sums(1, value, value.multiply(value), true);
  }

  @Override
  public Sums combine(Sums a, Sums b) {
    return new Sums(
        a.count + b.count, a.sum.add(b.sum), a.squares.add(b.squares), a.finite && b.finite);
  }

  @Override
  public @Nullable Object result(Sums sums) {
    AggregateFunction function = call.function();
    boolean sample =
        function == AggregateFunction.VAR_SAMP || function == AggregateFunction.STDDEV_SAMP;
    boolean root =
        function == AggregateFunction.STDDEV_POP || function == AggregateFunction.STDDEV_SAMP;
    if (sample && sums.count == 1) {
      return null;
    }
    BigDecimal count = BigDecimal.valueOf(sums.count);
    BigDecimal spread = count.multiply(sums.squares).subtract(sums.sum.multiply(sums.sum));
    BigDecimal divisor = count.multiply(sample ? count.subtract(BigDecimal.ONE) : count);
    if (call.type().isFloat()) {
      BigDecimal variance = spread.divide(divisor, WORKING_DIGITS);
      return sums.finite
          ? (root ? variance.sqrt(WORKING_DIGITS) : variance).doubleValue()
          : Double.NaN;
    }
    BigDecimal variance = spread.signum() == 0 ? BigDecimal.ZERO : Decimals.divide(spread, divisor);
    return root
        ? variance.sqrt(WORKING_DIGITS).setScale(variance.scale(), RoundingMode.HALF_UP)
        : variance;
  }

  @Override
  public List<Type> stateTypes() {
    return List.of(Type.BIGINT, Type.NUMERIC, Type.NUMERIC, Type.BOOLEAN);
  }

  @Override
  public List<Object> toRow(Sums sums) {
    return List.of(sums.count, sums.sum, sums.squares, sums.finite);
  }

  @Override
  public Sums fromRow(List<@Nullable Object> row) {
    return new Sums(
        (Long) requireNonNull(row.get(0)),
        (BigDecimal) requireNonNull(row.get(1)),
        (BigDecimal) requireNonNull(row.get(2)),
        Boolean.TRUE.equals(row.get(3)));
  }
}
