package planwalk.executor.function;

import java.math.BigDecimal;
import java.math.RoundingMode;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** Exact decimal arithmetic, with the result scales that PostgreSQL chooses. */
public final class Decimals {
  private static final int SIGNIFICANT_DIGITS = 16;
  private static final int MAX_RESULT_SCALE = 1000;

  /** PostgreSQL stores digits in groups, and estimates a result's size in whole groups. */
  private static final int GROUP_DIGITS = 4;

  private Decimals() {}

  /** The quotient to at least 16 significant digits, and to no fewer places than an operand. */
  public static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    if (divisor.signum() == 0) {
      throw new SqlException(SqlState.DIVISION_BY_ZERO, "division by zero");
    }
    int weight = weight(dividend) - weight(divisor);
    if (firstGroup(dividend) <= firstGroup(divisor)) {
      weight--;
    }
    int scale = resultScale(weight * GROUP_DIGITS, Math.max(dividend.scale(), divisor.scale()));
    return dividend.divide(divisor, scale, RoundingMode.HALF_UP);
  }

  /** The scale for an inexact result whose first digit stands at about this power of ten. */
  static int resultScale(int magnitude, int operandScale) {
    return Math.clamp(Math.max(SIGNIFICANT_DIGITS - magnitude, operandScale), 0, MAX_RESULT_SCALE);
  }

  /** Which group of digits is the first that is not zero, counting up from the point. */
  static int weight(BigDecimal value) {
    return value.signum() == 0
        ? 0
        : Math.floorDiv(value.precision() - value.scale() - 1, GROUP_DIGITS);
  }

  private static int firstGroup(BigDecimal value) {
    return value.abs().scaleByPowerOfTen(-GROUP_DIGITS * weight(value)).intValue();
  }
}
