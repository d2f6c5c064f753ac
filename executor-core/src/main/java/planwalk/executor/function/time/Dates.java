package planwalk.executor.function.time;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Values;

/** Calendar arithmetic, within the years 1 to 99,999. */
public final class Dates {
  /** The first and last dates, in days since 1970. */
  public static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();

  public static final long LAST_DAY = LocalDate.of(99_999, 12, 31).toEpochDay();

  private Dates() {}

  public static LocalDate of(int year, int month, int day) {
    try {
      return checked(LocalDate.of(year, month, day));
    } catch (DateTimeException _) {
      throw overflow("date field value out of range: %d-%02d-%02d".formatted(year, month, day));
    }
  }

  public static LocalDate plus(LocalDate date, long days) {
    return checked(date.plusDays(days));
  }

  /** Adds the months first, falling back to the month's last day, then the days and the time. */
  public static LocalDateTime plus(LocalDateTime time, Interval interval) {
    return checked(
        time.plusMonths(interval.months())
            .plusDays(interval.days())
            .plus(interval.micros(), ChronoUnit.MICROS));
  }

  /** The time from one moment to another, in days and less. */
  public static Interval difference(LocalDateTime to, LocalDateTime from) {
    long micros = Values.toLong(to) - Values.toLong(from);
    return new Interval(0, (int) (micros / MICROS_PER_DAY), micros % MICROS_PER_DAY);
  }

  /** The same, subtracting field by field. A borrowed month is as long as the earlier moment's. */
  public static Interval age(LocalDateTime to, LocalDateTime from) {
    if (to.isBefore(from)) {
      return Intervals.negate(age(from, to));
    }
    long micros = ChronoUnit.MICROS.between(from.toLocalTime(), to.toLocalTime());
    int days = to.getDayOfMonth() - from.getDayOfMonth() - (micros < 0 ? 1 : 0);
    int months = 12 * (to.getYear() - from.getYear()) + to.getMonthValue() - from.getMonthValue();
    if (days < 0) {
      days += from.toLocalDate().lengthOfMonth();
      months--;
    }
    return new Interval(months, days, Math.floorMod(micros, MICROS_PER_DAY));
  }

  static LocalDateTime checked(LocalDateTime time) {
    checked(time.toLocalDate());
    return time;
  }

  private static LocalDate checked(LocalDate date) {
    long day = date.toEpochDay();
    if (day < FIRST_DAY || day > LAST_DAY) {
      throw overflow("date out of range").withHint("Years run from 1 to 99999.");
    }
    return date;
  }

  static SqlException overflow(String message) {
    return new SqlException(SqlState.DATETIME_FIELD_OVERFLOW, message);
  }
}
