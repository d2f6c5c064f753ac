package planwalk.executor.function.time;

import static planwalk.executor.type.Interval.DAYS_PER_MONTH;
import static planwalk.executor.type.Interval.MICROS_PER_DAY;
import static planwalk.executor.type.Interval.MICROS_PER_SECOND;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import planwalk.executor.type.Interval;

/** Arithmetic on intervals, which keeps months, days and the clock apart wherever it can. */
public final class Intervals {
  private static final long SECONDS_PER_DAY = MICROS_PER_DAY / MICROS_PER_SECOND;

  private Intervals() {}

  public static Interval add(Interval a, Interval b) {
    return exact(
        () ->
            new Interval(
                Math.addExact(a.months(), b.months()),
                Math.addExact(a.days(), b.days()),
                Math.addExact(a.micros(), b.micros())));
  }

  public static Interval negate(Interval interval) {
    return exact(
        () ->
            new Interval(
                Math.negateExact(interval.months()),
                Math.negateExact(interval.days()),
                Math.negateExact(interval.micros())));
  }

  public static Interval multiply(Interval interval, double factor) {
    return exact(() -> scale(interval, part -> part * factor));
  }

  /** The divisor must not be zero. */
  public static Interval divide(Interval interval, double divisor) {
    return exact(() -> scale(interval, part -> part / divisor));
  }

  /** A fraction of a month spills into the days, and a fraction of a day into the clock. */
  private static Interval scale(Interval interval, DoubleUnaryOperator scaling) {
    double months = scaling.applyAsDouble(interval.months());
    double days = scaling.applyAsDouble(interval.days());
    double spiltDays = toSixPlaces(months % 1 * DAYS_PER_MONTH);
    double spiltSeconds = toSixPlaces((days % 1 + spiltDays % 1) * SECONDS_PER_DAY);
    double micros =
        scaling.applyAsDouble((double) interval.micros())
            + spiltSeconds % SECONDS_PER_DAY * MICROS_PER_SECOND;
    return new Interval(
        Math.toIntExact(whole(months)),
        Math.toIntExact(whole(days) + whole(spiltDays) + whole(spiltSeconds / SECONDS_PER_DAY)),
        whole(Math.rint(micros)));
  }

  private static double toSixPlaces(double value) {
    return Math.rint(value * 1e6) / 1e6;
  }

  private static long whole(double value) {
    if (!(Math.abs(value) < 0x1p63)) {
      throw new ArithmeticException();
    }
    return (long) value;
  }

  /** The result of a computation that throws {@link ArithmeticException} on overflow. */
  static Interval exact(Supplier<Interval> computation) {
    try {
      return computation.get();
    } catch (ArithmeticException _) {
      throw Dates.overflow("interval out of range");
    }
  }
}
