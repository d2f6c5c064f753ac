package planwalk.executor.expression.kernel;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;

import planwalk.executor.function.Integers;
import planwalk.executor.function.time.Dates;
import planwalk.executor.type.Type;

/** Checks a page of results against the limits of their type. */
final class LongRanges {
  private LongRanges() {}

  /** A decimal's digits are left to {@link CastKernels}, as only a cast can exceed them. */
  static boolean fit(long[] values, Type type) {
    return switch (type.kind()) {
      case SMALLINT, INTEGER -> within(values, ~Integers.max(type), Integers.max(type));
      case DATE -> within(values, Dates.FIRST_DAY, Dates.LAST_DAY);
      case TIMESTAMP ->
          within(
              values, Dates.FIRST_DAY * MICROS_PER_DAY, (Dates.LAST_DAY + 1) * MICROS_PER_DAY - 1);
      default -> true;
    };
  }

  /** The limits must be less than 2^63 apart. */
  static boolean within(long[] values, long min, long max) {
    long signs = 0;
    for (long value : values) {
      signs |= (value - min) | (max - value);
    }
    return signs >= 0;
  }
}
