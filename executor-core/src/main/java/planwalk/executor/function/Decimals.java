package planwalk.executor.function;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.LongStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Type;

/** Exact decimal arithmetic, with the result scales that PostgreSQL chooses. */
public final class Decimals {
  /** PostgreSQL stores digits in groups, and estimates a result's size in whole groups. */
  static final int GROUP_DIGITS = 4;

  static final int MAX_WHOLE_DIGITS = 131_072;
  private static final int MAX_SCALE = 16_383;
  private static final int MAX_INEXACT_SCALE = 1000;
  static final int SIGNIFICANT_DIGITS = 16;
  private static final int LONG_DIGITS = 18;
  static final long[] POWERS =
      LongStream.iterate(1, power -> power * 10).limit(LONG_DIGITS + 1).toArray();

  private Decimals() {}

  /** The quotient to at least 16 significant digits, and to no fewer places than an operand. */
  public static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    int weight = weight(dividend) - weight(divisor);
    if (firstGroup(dividend) <= firstGroup(divisor)) {
      weight--;
    }
    int scale = inexactScale(weight * GROUP_DIGITS, Math.max(dividend.scale(), divisor.scale()));
    return bounded(dividend.divide(nonZero(divisor), scale, RoundingMode.HALF_UP));
  }

  static BigDecimal remainder(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal quotient = dividend.divide(nonZero(divisor), 0, RoundingMode.DOWN);
    return dividend.subtract(quotient.multiply(divisor));
  }

  /** Rounds to some places after the point, or before it if they are negative. */
  static BigDecimal round(BigDecimal value, long places, RoundingMode mode) {
    return bounded(value.setScale(Math.clamp(places, -MAX_WHOLE_DIGITS, MAX_SCALE), mode));
  }

  /** The value as this decimal type holds it. */
  static BigDecimal fit(BigDecimal value, Type type) {
    if (!type.isFixedDecimal()) {
      return value;
    }
    BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
    if (rounded.precision() > type.precision()) {
      throw NumberErrors.outOfRange("numeric field overflow")
          .withHint(
              "A value of type %s must round to less than 10^%d in size."
                  .formatted(type, Coercions.wholeDigits(type)));
    }
    return rounded;
  }

  /** The value without a negative scale, provided that any decimal can hold it. */
  static BigDecimal bounded(BigDecimal value) {
    if ((long) value.precision() - value.scale() > MAX_WHOLE_DIGITS + (value.signum() == 0 ? 1 : 0)
        || value.scale() > MAX_SCALE) {
      throw overflow();
    }
    return value.scale() < 0 ? value.setScale(0) : value;
  }

  static SqlException overflow() {
    return NumberErrors.outOfRange("value overflows numeric format");
  }

  /** The scale for an inexact result whose first digit stands at about this power of ten. */
  static int inexactScale(int magnitude, int operandScale) {
    return Math.clamp(Math.max(SIGNIFICANT_DIGITS - magnitude, operandScale), 0, MAX_INEXACT_SCALE);
  }

  /** The power of ten at which the first digit stands. */
  static int magnitude(BigDecimal value) {
    return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
  }

  /** Which group holds the first digit, counting up from the point. */
  static int weight(BigDecimal value) {
    return Math.floorDiv(magnitude(value), GROUP_DIGITS);
  }

  static BigDecimal nonZero(BigDecimal divisor) {
    if (divisor.signum() == 0) {
      throw NumberErrors.divisionByZero();
    }
    return divisor;
  }

  private static int firstGroup(BigDecimal value) {
    if (value.precision() <= LONG_DIGITS && value.signum() != 0) {
      long digits = Math.abs(value.unscaledValue().longValue());
      return (int) firstGroup(digits, value.scale() + GROUP_DIGITS * weight(value));
    }
    return value.abs().scaleByPowerOfTen(-GROUP_DIGITS * weight(value)).intValue();
  }

  /**
   * The first group of some digits, given how many follow it. That is negative if it lacks some.
   */
  static long firstGroup(long digits, int following) {
    return following < 0 ? digits * POWERS[-following] : digits / POWERS[following];
  }
}
