package planwalk.executor.function.time;

import java.time.LocalDate;
import java.time.Month;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** {@code to_date}, for a year, a month and a day in any order. Any punctuation matches any. */
public final class DateReader {
  private static final Pattern CODE = Pattern.compile("YYYY|MONTH|MON|MM|DD|\\w+");

  private final String text;
  private int at;

  private DateReader(String text) {
    this.text = text.toUpperCase(Locale.ROOT);
  }

  public static LocalDate read(String text, String pattern) {
    if (!pattern.toUpperCase(Locale.ROOT).contains("YYYY")) {
      throw SqlException.unsupported("a to_date pattern without YYYY");
    }
    DateReader reader = new DateReader(text);
    int year = 1;
    int month = 1;
    int day = 1;
    for (Matcher code = CODE.matcher(pattern.toUpperCase(Locale.ROOT)); code.find(); ) {
      boolean runsOn =
          code.end() < pattern.length() && Character.isLetter(pattern.charAt(code.end()));
      int most = runsOn ? code.group().length() : 9;
      switch (code.group()) {
        case "YYYY" -> year = reader.number(most, code.group());
        case "MM" -> month = reader.number(most, code.group());
        case "DD" -> day = reader.number(most, code.group());
        case "MON", "MONTH" -> month = reader.month(code.group());
        default -> throw SqlException.unsupported("the to_date pattern " + code.group());
      }
    }
    return Dates.of(year, month, day);
  }

  private int number(int mostDigits, String code) {
    skipPunctuation();
    int start = at;
    while (at < Math.min(text.length(), start + mostDigits) && Character.isDigit(text.charAt(at))) {
      at++;
    }
    if (at == start) {
      throw invalid(code);
    }
    return Integer.parseInt(text, start, at, 10);
  }

  private int month(String code) {
    skipPunctuation();
    for (Month month : Month.values()) {
      String name = code.equals("MON") ? month.name().substring(0, 3) : month.name();
      if (text.startsWith(name, at)) {
        at += name.length();
        return month.getValue();
      }
    }
    throw invalid(code);
  }

  private void skipPunctuation() {
    while (at < text.length() && !Character.isLetterOrDigit(text.charAt(at))) {
      at++;
    }
  }

  private SqlException invalid(String code) {
    return new SqlException(
        SqlState.INVALID_DATETIME_FORMAT,
        "invalid value \"" + text.substring(at) + "\" for " + code);
  }
}
