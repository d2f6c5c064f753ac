package planwalk.executor.function;

import java.math.BigDecimal;
import java.util.Locale;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.type.Type;

/** Reads numbers. Java's parsers accept more than SQL does, so the text is checked first. */
final class NumberText {
  private NumberText() {}

  static long integer(String text, Type type) {
    String number = text.trim();
    if (endOfInteger(number, 0) != number.length()) {
      throw invalid(text, type);
    }
    try {
      return Integers.exact(type, () -> Long.parseLong(number));
    } catch (NumberFormatException | SqlException _) {
      throw outOfRange(text, type);
    }
  }

  static BigDecimal decimal(String text) {
    String number = text.trim();
    if (!isDecimal(number)) {
      throw SqlException.unsupported(notFinite(text, Type.NUMERIC) + " as a numeric");
    }
    if (number.length() > 2 * Decimals.MAX_WHOLE_DIGITS) {
      throw Decimals.overflow();
    }
    try {
      return Decimals.bounded(new BigDecimal(number));
    } catch (NumberFormatException _) {
      throw Decimals.overflow();
    }
  }

  static double real(String text, Type type) {
    String number = text.trim();
    if (!isDecimal(number)) {
      return notFinite(text, type);
    }
    double value =
        type.kind() == Type.Kind.REAL ? Float.parseFloat(number) : Double.parseDouble(number);
    if (Double.isInfinite(value) || (value == 0 && !isZero(number))) {
      throw outOfRange(text, type);
    }
    return value;
  }

  static SqlException invalid(String text, Type type) {
    return new SqlException(
        SqlState.INVALID_TEXT_REPRESENTATION,
        "invalid input syntax for type " + type + ": \"" + text + "\"");
  }

  private static SqlException outOfRange(String text, Type type) {
    return NumberErrors.outOfRange("value \"" + text + "\" is out of range for type " + type);
  }

  private static double notFinite(String text, Type type) {
    return switch (text.trim().toLowerCase(Locale.ROOT)) {
      case "nan" -> Double.NaN;
      case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
      case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
      default -> throw invalid(text, type);
    };
  }

  private static boolean isZero(String number) {
    return number.chars().takeWhile(c -> c != 'e' && c != 'E').noneMatch(c -> c >= '1' && c <= '9');
  }

  /** Whether the text is digits, perhaps with a sign, a point and an exponent. */
  private static boolean isDecimal(String text) {
    int start = skipOne(text, 0, "+-");
    int point = skipDigits(text, start);
    int fraction = skipOne(text, point, ".");
    int end = skipDigits(text, fraction);
    int exponent = skipOne(text, end, "eE");
    return (point > start || end > fraction)
        && (exponent > end ? endOfInteger(text, exponent) : end) == text.length();
  }

  /** Where a signed run of digits ends, or -1 if none starts here. */
  private static int endOfInteger(String text, int at) {
    int start = skipOne(text, at, "+-");
    int end = skipDigits(text, start);
    return end > start ? end : -1;
  }

  private static int skipOne(String text, int at, String allowed) {
    return at < text.length() && allowed.indexOf(text.charAt(at)) >= 0 ? at + 1 : at;
  }

  private static int skipDigits(String text, int at) {
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
