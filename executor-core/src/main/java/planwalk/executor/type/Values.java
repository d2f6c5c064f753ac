package planwalk.executor.type;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/**
 * Single values, boxed: {@link Boolean}, {@link Long} for every integer, {@link BigDecimal}, {@link
 * Double} for both floats, {@link String}, {@link LocalDate}, {@link LocalDateTime} and {@link
 * Interval}. SQL's NULL is null. They serve constants, results and pictures, never a hot loop.
 */
public final class Values {
  private Values() {}

  /** The value that a long stands for in a column of this type. */
  public static Object fromLong(long stored, Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> stored != 0;
      case SMALLINT, INTEGER, BIGINT -> stored;
      case DECIMAL -> BigDecimal.valueOf(stored, type.scale());
      case DATE -> LocalDate.ofEpochDay(stored);
      case TIMESTAMP ->
          LocalDateTime.ofEpochSecond(
              Math.floorDiv(stored, Interval.MICROS_PER_SECOND),
              (int) Math.floorMod(stored, Interval.MICROS_PER_SECOND) * 1000,
              ZoneOffset.UTC);
      case UNKNOWN, REAL, DOUBLE, TEXT, INTERVAL ->
          throw new IllegalArgumentException(type + " is not stored as a long");
    };
  }

  /** The long that stands for a value. A decimal must have its column's scale and fit. */
  public static long toLong(Object value) {
    return switch (value) {
      case Long number -> number;
      case Boolean truth -> truth ? 1 : 0;
      case BigDecimal decimal -> decimal.unscaledValue().longValueExact();
      case LocalDate date -> date.toEpochDay();
      case LocalDateTime time ->
          time.toEpochSecond(ZoneOffset.UTC) * Interval.MICROS_PER_SECOND
              + time.get(ChronoField.MICRO_OF_SECOND);
      default -> throw new IllegalArgumentException(value + " is not stored as a long");
    };
  }

  public static boolean fitsLong(BigDecimal decimal) {
    return decimal.unscaledValue().bitLength() < Long.SIZE;
  }

  /** Orders two values of one kind. */
  public static int compare(Object a, Object b) {
    return switch (a) {
      case Long number -> number.compareTo((Long) b);
      case Boolean truth -> truth.compareTo((Boolean) b);
      case BigDecimal decimal -> decimal.compareTo((BigDecimal) b);
      case Double number -> compareDoubles(number, (Double) b);
      case String text -> compareByCodePoint(text, (String) b);
      case LocalDate date -> date.compareTo((LocalDate) b);
      case LocalDateTime time -> time.compareTo((LocalDateTime) b);
      case Interval interval -> interval.compareTo((Interval) b);
      default -> throw new IllegalArgumentException("not a SQL value: " + a.getClass());
    };
  }

  /** As in PostgreSQL, both zeros are equal, and NaN equals itself and exceeds all else. */
  public static int compareDoubles(double a, double b) {
    return Double.compare(a + 0.0, b + 0.0);
  }

  private static int compareByCodePoint(String a, String b) {
    for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return Integer.compare(a.codePointAt(i), b.codePointAt(i));
      }
    }
    return Integer.compare(a.length(), b.length());
  }

  /** The value as a cast to text spells it, or {@code NULL}. */
  public static String format(@Nullable Object value, Type type) {
    return switch (value) {
      case null -> "NULL";
      case BigDecimal decimal -> decimal.toPlainString();
      case Double number -> formatFloat(number, type.kind() == Type.Kind.REAL);
      case LocalDate date -> date.toString().replace("+", "");
      case LocalDateTime time ->
          format(time.toLocalDate(), Type.DATE)
              + " "
              + Interval.clock(time.toLocalTime().toNanoOfDay() / 1000);
      default -> value.toString();
    };
  }

  /** The shortest digits that read back as the same number, with an exponent only when far out. */
  private static String formatFloat(double number, boolean real) {
    if (!Double.isFinite(number)) {
      return Double.toString(number);
    }
    if (number == 0) {
      return 1 / number < 0 ? "-0" : "0";
    }
    String digits = real ? Float.toString((float) number) : Double.toString(number);
    BigDecimal shortest = new BigDecimal(digits).stripTrailingZeros();
    int exponent = shortest.precision() - shortest.scale() - 1;
    if (exponent >= -4 && exponent < (real ? 6 : 15)) {
      return shortest.toPlainString();
    }
    return shortest.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }
}
