package planwalk.executor.function;

import static planwalk.executor.function.Decimals.GROUP_DIGITS;
import static planwalk.executor.function.Decimals.POWERS;
import static planwalk.executor.function.Decimals.SIGNIFICANT_DIGITS;

import java.math.BigDecimal;

/** {@link Decimals#divide} for a sum and a count, by long division where the result fits a long. */
public final class Averages {
  private Averages() {}

  public static BigDecimal of(long sum, int scale, long count) {
    long size = Math.abs(sum);
    if (size > 0 && scale < SIGNIFICANT_DIGITS) {
      int weight = weight(size, scale) - weight(count, 0);
      weight -= firstGroup(size, scale) <= firstGroup(count, 0) ? 1 : 0;
      int places = Math.max(SIGNIFICANT_DIGITS - weight * GROUP_DIGITS - scale, 0);
      if (places < POWERS.length
          && size / count < Long.MAX_VALUE / POWERS[places] - 1
          && count < Long.MAX_VALUE / POWERS[places]) {
        long rest = size % count * POWERS[places];
        long quotient = size / count * POWERS[places] + rest / count;
        quotient += rest % count >= count - rest % count ? 1 : 0;
        return BigDecimal.valueOf(sum < 0 ? -quotient : quotient, scale + places);
      }
    }
    return Decimals.divide(BigDecimal.valueOf(sum, scale), BigDecimal.valueOf(count));
  }

  /** Which group of four digits holds the first, counting up from the point. */
  private static int weight(long unscaled, int scale) {
    int digits = 1;
    while (digits < POWERS.length && unscaled >= POWERS[digits]) {
      digits++;
    }
    return Math.floorDiv(digits - scale - 1, GROUP_DIGITS);
  }

  private static long firstGroup(long unscaled, int scale) {
    return Decimals.firstGroup(unscaled, scale + GROUP_DIGITS * weight(unscaled, scale));
  }
}
