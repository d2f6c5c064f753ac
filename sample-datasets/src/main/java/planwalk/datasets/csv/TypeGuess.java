package planwalk.datasets.csv;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * Finds the narrowest type that holds every value of a column. Only spellings with one possible
 * meaning count, so {@code 007}, {@code 1,5} and {@code 01/02/2024} leave a column as text.
 */
final class TypeGuess {
  /** The digits that a long always holds. */
  private static final int LONG_DIGITS = 18;

  /** The most significant digits that a program prints for a double. */
  private static final int DOUBLE_DIGITS = 17;

  private static final Pattern NUMBER =
      Pattern.compile("-?(?:(?:0|[1-9]\\d*)(?:\\.\\d+)?|\\.\\d+)(?<exponent>[eE][-+]?\\d{1,3})?");
  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d(?<time>[ T]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,6})?)?)?");

  /** How a single value is written. */
  private enum Spelling {
    BOOLEAN,
    INTEGER,
    BIGINT,
    DECIMAL,
    EXPONENT,
    DATE,
    TIMESTAMP,
    OTHER
  }

  private final Set<Spelling> seen = EnumSet.noneOf(Spelling.class);
  private final Matcher number = NUMBER.matcher("");
  private final Matcher dateAndTime = DATE_AND_TIME.matcher("");
  private int wholeDigits;
  private int scale;
  private int significantDigits;

  /** Takes in one more value, without spaces around it. An empty one fits every type. */
  void see(String value) {
    if (!value.isEmpty() && !seen.contains(Spelling.OTHER)) {
      seen.add(spellingOf(value));
    }
  }

  Type type() {
    if (seen.isEmpty()) {
      return Type.TEXT;
    } else if (sawOnly(Spelling.BOOLEAN, Spelling.BOOLEAN)) {
      return Type.BOOLEAN;
    } else if (sawOnly(Spelling.DATE, Spelling.TIMESTAMP)) {
      return seen.contains(Spelling.TIMESTAMP) ? Type.TIMESTAMP : Type.DATE;
    } else if (sawOnly(Spelling.INTEGER, Spelling.BIGINT)) {
      return seen.contains(Spelling.BIGINT) ? Type.BIGINT : Type.INTEGER;
    } else if (sawOnly(Spelling.INTEGER, Spelling.EXPONENT)) {
      return fractionType();
    }
    return Type.TEXT;
  }

  /** Reads a value of a column that was given this type. */
  static Object parse(String value, Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> Boolean.parseBoolean(value);
      case SMALLINT, INTEGER, BIGINT -> Long.parseLong(value);
      case DECIMAL -> new BigDecimal(value);
      case REAL, DOUBLE -> Double.parseDouble(value);
      case DATE -> parseTimestamp(value).toLocalDate();
      case TIMESTAMP -> parseTimestamp(value);
      case TEXT, UNKNOWN, INTERVAL -> value;
    };
  }

  private boolean sawOnly(Spelling first, Spelling last) {
    return EnumSet.range(first, last).containsAll(seen);
  }

  private Type fractionType() {
    int digits = wholeDigits + scale;
    boolean exponents = seen.contains(Spelling.EXPONENT);
    if (digits <= LONG_DIGITS && !exponents) {
      return Type.decimal(LONG_DIGITS, scale);
    } else if (significantDigits <= DOUBLE_DIGITS) {
      return Type.DOUBLE;
    } else if (digits <= Type.MAX_DECIMAL_DIGITS) {
      return Type.decimal(Type.MAX_DECIMAL_DIGITS, scale);
    }
    return Type.TEXT;
  }

  private Spelling spellingOf(String value) {
    if (value.length() > 2 * Type.MAX_DECIMAL_DIGITS) {
      return Spelling.OTHER;
    } else if (number.reset(value).matches()) {
      return spellingOfNumber(value, number.group("exponent") != null);
    } else if (dateAndTime.reset(value).matches() && isOnTheCalendar(value)) {
      return dateAndTime.group("time") == null ? Spelling.DATE : Spelling.TIMESTAMP;
    } else if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
      return Spelling.BOOLEAN;
    }
    return Spelling.OTHER;
  }

  private Spelling spellingOfNumber(String value, boolean hasExponent) {
    BigDecimal exact = new BigDecimal(value);
    wholeDigits = Math.max(wholeDigits, exact.precision() - exact.scale());
    scale = Math.max(scale, exact.scale());
    significantDigits = Math.max(significantDigits, exact.precision());
    if (hasExponent) {
      double rounded = exact.doubleValue();
      boolean inRange = Double.isFinite(rounded) && (rounded != 0 || exact.signum() == 0);
      return inRange ? Spelling.EXPONENT : Spelling.OTHER;
    } else if (exact.scale() > 0 || !Values.fitsLong(exact)) {
      return Spelling.DECIMAL;
    }
    return exact.longValue() == exact.intValue() ? Spelling.INTEGER : Spelling.BIGINT;
  }

  private static boolean isOnTheCalendar(String value) {
    try {
      return parseTimestamp(value).getYear() > 0;
    } catch (DateTimeException e) {
      return false;
    }
  }

  private static LocalDateTime parseTimestamp(String value) {
    return value.contains(":")
        ? LocalDateTime.parse(value.replace(' ', 'T'))
        : LocalDate.parse(value).atStartOfDay();
  }
}
