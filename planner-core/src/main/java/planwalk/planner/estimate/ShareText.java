package planwalk.planner.estimate;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes shares, with digits enough that none reads as 0 or 1 unless it is. */
final class ShareText {
  private ShareText() {}

  /** Such as "0.33". */
  static String factor(double share) {
    return rounded(share).toPlainString();
  }

  /** Such as "33%". */
  static String percent(double share) {
    return rounded(share).movePointRight(2).toPlainString() + "%";
  }

  private static BigDecimal rounded(double share) {
    return share > 0.9
        ? BigDecimal.ONE.subtract(significant(1 - share, 1)).stripTrailingZeros()
        : significant(share, 2);
  }

  private static BigDecimal significant(double share, int digits) {
    double cleaned = Math.abs(share) < 1e-12 ? 0 : share;
    return BigDecimal.valueOf(cleaned).round(new MathContext(digits)).stripTrailingZeros();
  }
}
