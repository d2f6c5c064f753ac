package planwalk.executor.function.time;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;
import static planwalk.executor.type.Interval.MICROS_PER_SECOND;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;

/** Reads dates and timestamps, year first. A time zone is allowed and ignored. */
public final class DateText {
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          """
          (?<year>\\d{4,9}) [-/] (?<month>\\d\\d?) [-/] (?<day>\\d\\d?)
          (?: (?:\\s+|T) (?<hour>\\d\\d?) : (?<minute>\\d\\d?)
              (?: : (?<second>\\d\\d?(?:\\.\\d*)?) )?
              (?: \\s* (?: Z | UTC | [-+]\\d\\d?(?::?\\d\\d)? ) )? )?
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private static final String PLAIN_DATE = "0000-00-00";

  private DateText() {}

  public static LocalDate date(String text) {
    // Loading a file spends its time here, so the usual form goes round the pattern.
    if (isPlainDate(text)) {
      return Dates.of(
          Integer.parseInt(text, 0, 4, 10),
          Integer.parseInt(text, 5, 7, 10),
          Integer.parseInt(text, 8, 10, 10));
    }
    Matcher fields = match(text, Type.DATE);
    microsOfDay(fields);
    return day(fields);
  }

  public static LocalDateTime timestamp(String text) {
    Matcher fields = match(text, Type.TIMESTAMP);
    return Dates.checked(day(fields).atStartOfDay().plus(microsOfDay(fields), ChronoUnit.MICROS));
  }

  static SqlException invalid(String text, Type type) {
    return new SqlException(
        SqlState.INVALID_DATETIME_FORMAT,
        "invalid input syntax for type " + type + ": \"" + text + "\"");
  }

  private static boolean isPlainDate(String text) {
    boolean plain = text.length() == PLAIN_DATE.length();
    for (int i = 0; plain && i < PLAIN_DATE.length(); i++) {
      char c = text.charAt(i);
      plain = PLAIN_DATE.charAt(i) == '-' ? c == '-' : c >= '0' && c <= '9';
    }
    return plain;
  }

  private static Matcher match(String text, Type type) {
    Matcher fields = TIMESTAMP.matcher(text.trim());
    if (!fields.matches()) {
      throw invalid(text, type).withHint("Write it as 2024-01-31 or 2024-01-31 13:45:00.");
    }
    return fields;
  }

  private static LocalDate day(Matcher fields) {
    return Dates.of(number(fields, "year"), number(fields, "month"), number(fields, "day"));
  }

  /** Allows 24:00:00 and a leap second, which roll over. */
  private static long microsOfDay(Matcher fields) {
    if (fields.group("hour") == null) {
      return 0;
    }
    int minute = number(fields, "minute");
    double second = fields.group("second") == null ? 0 : Double.parseDouble(fields.group("second"));
    long micros =
        (number(fields, "hour") * 60L + minute) * 60 * MICROS_PER_SECOND
            + (long) Math.rint(second * MICROS_PER_SECOND);
    if (minute > 59 || second >= 61 || micros > MICROS_PER_DAY) {
      throw Dates.overflow("time field value out of range: \"" + fields.group() + "\"");
    }
    return micros;
  }

  private static int number(Matcher fields, String name) {
    return Integer.parseInt(fields.group(name));
  }
}
