package planwalk.executor.function.time;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;
import static planwalk.executor.type.Interval.MICROS_PER_SECOND;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** The units that EXTRACT, date_trunc and interval literals name. */
public enum TimeField {
  MILLENNIUM,
  CENTURY,
  DECADE,
  YEAR,
  QUARTER,
  MONTH,
  WEEK,
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  MILLISECOND,
  MICROSECOND,
  /** The day of the week, from 0 for Sunday. */
  DOW,
  /** The day of the week, from 1 for Monday. */
  ISODOW,
  DOY,
  ISOYEAR,
  EPOCH;

  private static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
  private static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
  private static final Map<String, TimeField> BY_NAME = new HashMap<>();

  static {
    for (TimeField field : values()) {
      BY_NAME.put(field.toString(), field);
      BY_NAME.put(field + "s", field);
    }
    MILLENNIUM.alsoCalled("millennia");
    CENTURY.alsoCalled("centuries");
    YEAR.alsoCalled("y", "yr", "yrs");
    MONTH.alsoCalled("mon", "mons");
    WEEK.alsoCalled("w");
    DAY.alsoCalled("d");
    HOUR.alsoCalled("h", "hr", "hrs");
    MINUTE.alsoCalled("m", "min", "mins");
    SECOND.alsoCalled("s", "sec", "secs");
    MILLISECOND.alsoCalled("ms", "msec", "msecs");
    MICROSECOND.alsoCalled("us", "usec", "usecs");
  }

  public static Optional<TimeField> find(String name) {
    return Optional.ofNullable(BY_NAME.get(name.toLowerCase(Locale.ROOT)));
  }

  /** The field of this name, which values of the type must have. */
  public static TimeField named(String name, Type type) {
    TimeField field = find(name).orElseThrow(() -> unknown(name, type));
    boolean ofClock = field.compareTo(HOUR) >= 0 && field.compareTo(MICROSECOND) <= 0;
    if (ofClock && type.kind() == Type.Kind.DATE) {
      throw field.unsupportedFor(type);
    }
    return field;
  }

  /** How many places the field has when extracted from this type. */
  public int scale(Type source) {
    return switch (this) {
      case SECOND -> 6;
      case MILLISECOND -> 3;
      case EPOCH -> source.kind() == Type.Kind.DATE ? 0 : 6;
      default -> 0;
    };
  }

  /** This field of a date, timestamp or interval. */
  public BigDecimal extract(Object value, Type source) {
    if (value instanceof Interval interval) {
      return this == EPOCH
          ? seconds(interval)
          : BigDecimal.valueOf(ofInterval(interval), scale(source));
    }
    if (value instanceof LocalDate date) {
      long field = ofTimestamp(date.atStartOfDay());
      return BigDecimal.valueOf(this == EPOCH ? field / MICROS_PER_SECOND : field);
    }
    return BigDecimal.valueOf(ofTimestamp((LocalDateTime) value), scale(source));
  }

  /** The start of the unit that holds this moment. */
  public LocalDateTime truncate(LocalDateTime time) {
    LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
    LocalDateTime year = day.withDayOfYear(1);
    return Dates.checked(
        switch (this) {
          case MILLENNIUM -> year.minusYears((time.getYear() - 1) % 1000);
          case CENTURY -> year.minusYears((time.getYear() - 1) % 100);
          case DECADE -> year.minusYears(time.getYear() % 10);
          case YEAR -> year;
          case QUARTER -> day.with(IsoFields.DAY_OF_QUARTER, 1);
          case MONTH -> day.withDayOfMonth(1);
          case WEEK -> day.with(DayOfWeek.MONDAY);
          case DAY -> day;
          case HOUR -> time.truncatedTo(ChronoUnit.HOURS);
          case MINUTE -> time.truncatedTo(ChronoUnit.MINUTES);
          case SECOND -> time.truncatedTo(ChronoUnit.SECONDS);
          case MILLISECOND -> time.truncatedTo(ChronoUnit.MILLIS);
          case MICROSECOND -> time;
          case DOW, ISODOW, DOY, ISOYEAR, EPOCH -> throw unknown(toString(), Type.TIMESTAMP);
        });
  }

  /** The field without its decimal point. */
  long ofTimestamp(LocalDateTime time) {
    return switch (this) {
      case MILLENNIUM -> Math.ceilDiv(time.getYear(), 1000);
      case CENTURY -> Math.ceilDiv(time.getYear(), 100);
      case DECADE -> time.getYear() / 10;
      case YEAR -> time.getYear();
      case QUARTER -> time.get(IsoFields.QUARTER_OF_YEAR);
      case MONTH -> time.getMonthValue();
      case WEEK -> time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
      case DAY -> time.getDayOfMonth();
      case HOUR -> time.getHour();
      case MINUTE -> time.getMinute();
      case SECOND, MILLISECOND, MICROSECOND ->
          Math.floorMod(Values.toLong(time), MICROS_PER_MINUTE);
      case DOW -> time.getDayOfWeek().getValue() % 7;
      case ISODOW -> time.getDayOfWeek().getValue();
      case DOY -> time.getDayOfYear();
      case ISOYEAR -> time.get(IsoFields.WEEK_BASED_YEAR);
      case EPOCH -> Values.toLong(time);
    };
  }

  private long ofInterval(Interval interval) {
    return switch (this) {
      case MILLENNIUM -> interval.months() / 12_000;
      case CENTURY -> interval.months() / 1200;
      case DECADE -> interval.months() / 120;
      case YEAR -> interval.months() / 12;
      case QUARTER -> interval.months() % 12 / 3 + 1;
      case MONTH -> interval.months() % 12;
      case DAY -> interval.days();
      case HOUR -> interval.micros() / MICROS_PER_HOUR;
      case MINUTE -> interval.micros() / MICROS_PER_MINUTE % 60;
      case SECOND, MILLISECOND, MICROSECOND -> interval.micros() % MICROS_PER_MINUTE;
      case WEEK, DOW, ISODOW, DOY, ISOYEAR, EPOCH -> throw unsupportedFor(Type.INTERVAL);
    };
  }

  /** An interval's whole length, with years of 365.25 days and months of 30. */
  private static BigDecimal seconds(Interval interval) {
    double days =
        365.25 * YEAR.ofInterval(interval)
            + (double) Interval.DAYS_PER_MONTH * MONTH.ofInterval(interval)
            + interval.days();
    return BigDecimal.valueOf(days)
        .multiply(BigDecimal.valueOf(MICROS_PER_DAY / MICROS_PER_SECOND))
        .add(BigDecimal.valueOf(interval.micros(), 6));
  }

  private void alsoCalled(String... names) {
    for (String name : names) {
      BY_NAME.put(name, this);
    }
  }

  private static SqlException unknown(String name, Type type) {
    return new SqlException(
        SqlState.INVALID_PARAMETER_VALUE, "unit \"" + name + "\" not recognized for type " + type);
  }

  private SqlException unsupportedFor(Type type) {
    return SqlException.unsupported("unit \"" + this + "\" for type " + type);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
