package planwalk.datasets.typing;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** Reads dates, with or without a time. ISO's are read from their bytes, and others by pattern. */
final class DateParser extends ValueParser {
  private static final String ISO = "0000-00-00 00:00:00";
  private static final int ISO_DATE_LENGTH = "0000-00-00".length();

  private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
  private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
  private static final String YEAR = "(?<year>\\d{4}|\\d\\d)";
  private static final String TIME =
      "(?:(?:t|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
          + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,6})0{0,3})?)?"
          + "\\h?(?<half>[ap]m)? ?(?<zone>z|utc|gmt|[-+]\\d\\d(?::?\\d\\d)?)?)?";

  private static final List<Pattern> UNDOUBTED =
      List.of(
          Pattern.compile("(?<year>\\d{4})(?<gap>[-/.])(?<month>\\d\\d?)\\k<gap>" + DAY + TIME),
          Pattern.compile(WEEKDAY + DAY + "[-/. ]+(?<month>[a-z]{3,9})[-/., ]+" + YEAR + TIME),
          Pattern.compile(WEEKDAY + "(?<month>[a-z]{3,9})\\.? " + DAY + ",? " + YEAR + TIME));

  /** A short year is not taken from {@code 1.2.10}, a version, nor from {@code 24-01-31}. */
  private static final Pattern EITHER_WAY =
      Pattern.compile(
          "(?=.*\\d{4}|.*/|\\d\\d\\.\\d\\d\\.)"
              + "(?<day>\\d\\d?)(?<gap>[-/.])(?<month>\\d\\d?)\\k<gap>"
              + YEAR
              + TIME);

  /** As in POSIX, a year of two digits lies in the century that starts here. */
  static final int FIRST_SHORT_YEAR = 1969;

  private static final long MICROS_PER_DAY = 86_400 * Interval.MICROS_PER_SECOND;

  private final boolean dayFirst;
  private long epochDay;
  private long microOfDay;

  DateParser(boolean dayFirst) {
    this.dayFirst = dayFirst;
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    try {
      return isIso(bytes, from, to)
          ? parseIso(bytes, from, to)
          : parseAny(lowerCase(bytes, from, to));
    } catch (DateTimeException notOnTheCalendar) {
      return MISFIT;
    }
  }

  private static boolean isIso(byte[] bytes, int from, int to) {
    boolean fits = to - from == ISO_DATE_LENGTH || to - from == ISO.length();
    for (int i = 0; fits && i < to - from; i++) {
      fits = ISO.charAt(i) == '0' ? isDigit(bytes[from + i]) : bytes[from + i] == ISO.charAt(i);
    }
    return fits;
  }

  private int parseIso(byte[] bytes, int from, int to) {
    int year = 100 * pair(bytes, from) + pair(bytes, from + 2);
    setDate(year, pair(bytes, from + 5), pair(bytes, from + 8));
    if (to - from == ISO_DATE_LENGTH) {
      return 0;
    }
    setTime(pair(bytes, from + 11), pair(bytes, from + 14), pair(bytes, from + 17));
    return Trait.TIME.bit;
  }

  private int parseAny(String text) {
    for (Pattern spelling : UNDOUBTED) {
      Matcher date = spelling.matcher(text);
      if (date.matches()) {
        return readAll(date, month(date.group("month")), number(date, "day"));
      }
    }
    Matcher date = EITHER_WAY.matcher(text);
    if (!date.matches()) {
      return MISFIT;
    }
    int month = number(date, dayFirst ? "month" : "day");
    int day = number(date, dayFirst ? "day" : "month");
    return readAll(date, month, day)
        | (day == month ? 0 : Trait.DEPENDS_ON_NOTATION.bit)
        | (date.group("gap").equals(".") ? Trait.DOTTED_DATE.bit : 0);
  }

  private int readAll(Matcher date, int month, int day) {
    int year = number(date, "year");
    boolean isShort = date.group("year").length() == 2;
    setDate(
        isShort ? FIRST_SHORT_YEAR + Math.floorMod(year - FIRST_SHORT_YEAR, 100) : year,
        month,
        day);
    return (isShort ? Trait.SHORT_YEAR.bit : 0) | (date.group("hour") == null ? 0 : readTime(date));
  }

  private int readTime(Matcher time) {
    int hour = number(time, "hour");
    String half = time.group("half");
    if (half != null) {
      hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12;
      hour += half.equals("pm") ? 12 : 0;
    }
    setTime(hour, number(time, "minute"), number(time, "second"));
    String fraction = Objects.requireNonNullElse(time.group("fraction"), "");
    microOfDay += Integer.parseInt((fraction + "000000").substring(0, 6));
    String zone = time.group("zone");
    if (zone != null && !Character.isLetter(zone.charAt(0))) {
      microOfDay -= ZoneOffset.of(zone).getTotalSeconds() * Interval.MICROS_PER_SECOND;
    }
    return Trait.TIME.bit | (zone == null ? 0 : Trait.ZONE.bit);
  }

  private void setDate(int year, int month, int day) {
    epochDay =
        LocalDate.of(ChronoField.YEAR_OF_ERA.checkValidIntValue(year), month, day).toEpochDay();
    microOfDay = 0;
  }

  private void setTime(int hour, int minute, int second) {
    microOfDay = LocalTime.of(hour, minute, second).toSecondOfDay() * Interval.MICROS_PER_SECOND;
  }

  /** A month's number, from its digits or the start of its English name, or else 0. */
  private static int month(String written) {
    if (Character.isDigit(written.charAt(0))) {
      return Integer.parseInt(written);
    }
    return Stream.of(Month.values())
        .filter(month -> month.name().toLowerCase(Locale.ROOT).startsWith(written))
        .mapToInt(Month::getValue)
        .findFirst()
        .orElse(0);
  }

  private static int number(Matcher match, String group) {
    return Integer.parseInt(Objects.requireNonNullElse(match.group(group), "0"));
  }

  private static int pair(byte[] digits, int at) {
    return 10 * (digits[at] - '0') + digits[at + 1] - '0';
  }

  @Override
  void appendTo(VectorBuilder column, Type type) {
    column.appendLong(type.equals(Type.DATE) ? epochDay : epochDay * MICROS_PER_DAY + microOfDay);
  }
}
