package planwalk.executor.expression.kernel;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.time.Dates;
import planwalk.executor.function.time.TimeField;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** Works on dates and timestamps as the longs that they are stored as. */
final class DateKernels {
  /** Years counted from March end with their leap day, which leaves the months regular. */
  private static final long MARCH_OF_YEAR_ZERO = LocalDate.of(0, 3, 1).toEpochDay();

  private static final int DAYS_IN_400_YEARS = 146_097;
  private static final int DAYS_IN_4_YEARS = 1461;

  /** From March on, the lengths of months repeat every five. */
  private static final int DAYS_IN_5_MONTHS = 153;

  private DateKernels() {}

  /** The year, month or day. */
  static @Nullable Vector extract(Operands operands, Type type) {
    if (!operands.isConstant(0) || !(operands.get(1) instanceof LongVector source)) {
      return null;
    }
    TimeField field = TimeField.find((String) operands.constant(0)).orElse(null);
    if (field != TimeField.YEAR && field != TimeField.MONTH && field != TimeField.DAY) {
      return null;
    }
    long[] days = source.type().kind() == Type.Kind.DATE ? source.values() : days(source.values());
    long[] fields = new long[days.length];
    for (int i = 0; i < days.length; i++) {
      int quarterDays = 4 * (int) (days[i] - MARCH_OF_YEAR_ZERO) + 3;
      int inCentury = quarterDays % DAYS_IN_400_YEARS | 3;
      int fifthDays = 5 * (inCentury % DAYS_IN_4_YEARS / 4) + 2;
      int year = quarterDays / DAYS_IN_400_YEARS * 100 + inCentury / DAYS_IN_4_YEARS;
      int monthsFromJanuary = fifthDays / DAYS_IN_5_MONTHS + 2;
      fields[i] =
          field == TimeField.YEAR
              ? year + monthsFromJanuary / 12
              : 1
                  + (field == TimeField.MONTH
                      ? monthsFromJanuary % 12
                      : fifthDays % DAYS_IN_5_MONTHS / 5);
    }
    return new LongVector(type, fields, operands.nulls());
  }

  /** Moves timestamps by a constant interval that has no months, and so has one length. */
  static @Nullable Vector shift(Operands operands, int direction) {
    if (!operands.isConstant(1)
        || !(operands.constant(1) instanceof Interval interval)
        || interval.months() != 0
        || Math.abs(interval.wholeDays()) > Dates.LAST_DAY) {
      return null;
    }
    long micros = interval.wholeDays() * MICROS_PER_DAY + interval.microsOfDay();
    long[] moved = LongArithmetic.add(operands.longs(0), direction * micros);
    return moved != null && LongRanges.fit(moved, Type.TIMESTAMP)
        ? new LongVector(Type.TIMESTAMP, moved, operands.nulls())
        : null;
  }

  static long[] days(long[] timestamps) {
    long[] days = new long[timestamps.length];
    for (int i = 0; i < days.length; i++) {
      days[i] = Math.floorDiv(timestamps[i], MICROS_PER_DAY);
    }
    return days;
  }
}
