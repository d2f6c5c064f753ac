package planwalk.executor.function.time;

import java.time.LocalDateTime;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.SqlException;
import planwalk.executor.function.text.Texts;

/** The common patterns of to_char. Any other letters are refused, as they may be a pattern too. */
public final class DatePattern {
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          "(?<quoted>[^"\\\\]*)"
          | (?<unpadded>FM)?
            (?<code> YYYY|yyyy|YY|yy|MONTH|Month|month|MON|Mon|mon|MM|mm|DAY|Day|day|DY|Dy|dy
                   | DDD|ddd|DD|dd|HH24|hh24|HH12|hh12|HH|hh|MI|mi|SS(?!SS)|ss(?!ss)|MS|ms|US|us
                   | AM|am|PM|pm|IW|iw|Q|q|D|d )
          | [a-zA-Z"\\\\]+
          """,
          Pattern.COMMENTS);

  /** The names of months and days are padded to the longest. */
  private static final int NAME_WIDTH = 9;

  private DatePattern() {}

  public static String format(LocalDateTime time, String pattern) {
    if (pattern.isEmpty()) {
      throw SqlException.unsupported("an empty to_char pattern");
    }
    return TOKEN.matcher(pattern).replaceAll(token -> Matcher.quoteReplacement(fill(token, time)));
  }

  private static String fill(MatchResult token, LocalDateTime time) {
    if (token.group("quoted") != null) {
      return token.group("quoted");
    }
    String code = token.group("code");
    if (code == null) {
      throw SqlException.unsupported("the to_char pattern " + token.group())
          .withHint("Put plain text in double quotes.");
    }
    boolean padded = token.group("unpadded") == null;
    return switch (code.toUpperCase(Locale.ROOT)) {
      case "YYYY" -> digits(time.getYear(), 4, padded);
      case "YY" -> digits(time.getYear() % 100, 2, padded);
      case "Q" -> digits(TimeField.QUARTER.ofTimestamp(time), 1, padded);
      case "MM" -> digits(time.getMonthValue(), 2, padded);
      case "IW" -> digits(TimeField.WEEK.ofTimestamp(time), 2, padded);
      case "DDD" -> digits(time.getDayOfYear(), 3, padded);
      case "DD" -> digits(time.getDayOfMonth(), 2, padded);
      case "D" -> digits(TimeField.DOW.ofTimestamp(time) + 1, 1, padded);
      case "HH24" -> digits(time.getHour(), 2, padded);
      case "HH12", "HH" -> digits((time.getHour() + 11) % 12 + 1, 2, padded);
      case "MI" -> digits(time.getMinute(), 2, padded);
      case "SS" -> digits(time.getSecond(), 2, padded);
      case "MS" -> digits(time.getNano() / 1_000_000, 3, true);
      case "US" -> digits(time.getNano() / 1000, 6, true);
      case "MONTH" -> word(time.getMonth().name(), code, padded);
      case "MON" -> word(time.getMonth().name().substring(0, 3), code, false);
      case "DAY" -> word(time.getDayOfWeek().name(), code, padded);
      case "DY" -> word(time.getDayOfWeek().name().substring(0, 3), code, false);
      default -> word(time.getHour() < 12 ? "AM" : "PM", code, false);
    };
  }

  private static String digits(long value, int width, boolean padded) {
    String digits = Long.toString(value);
    return padded ? "0".repeat(Math.max(width - digits.length(), 0)) + digits : digits;
  }

  /** A word in capitals, put into the same case as the code that asked for it. */
  private static String word(String capitals, String code, boolean padded) {
    String word = capitals;
    if (Character.isLowerCase(code.charAt(1))) {
      word =
          Character.isLowerCase(code.charAt(0)) ? Texts.lower(word) : Texts.capitalizeWords(word);
    }
    return padded ? Texts.padRight(word, NAME_WIDTH, " ") : word;
  }
}
