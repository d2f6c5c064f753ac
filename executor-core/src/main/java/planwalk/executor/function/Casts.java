package planwalk.executor.function;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.text.Texts;
import planwalk.executor.function.time.DateText;
import planwalk.executor.function.time.IntervalText;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Kind;
import planwalk.executor.type.Values;

/** Converts one value to another type. */
public final class Casts {
  // The digits that each float is sure to hold, and so passes on to a decimal.
  private static final MathContext REAL_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);
  private static final MathContext DOUBLE_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);

  private Casts() {}

  /** Reads a literal, or a field of a file. Text too long for a varchar is an error. */
  public static Object parse(String text, Type type) {
    return switch (type.kind()) {
      case UNKNOWN, TEXT -> fitText(text, type);
      case BOOLEAN -> parseBoolean(text);
      case SMALLINT, INTEGER, BIGINT -> NumberText.integer(text, type);
      case DECIMAL -> Decimals.fit(NumberText.decimal(text), type);
      case REAL, DOUBLE -> NumberText.real(text, type);
      case DATE -> DateText.date(text);
      case TIMESTAMP -> DateText.timestamp(text);
      case INTERVAL -> IntervalText.parse(text);
    };
  }

  /** An explicit CAST, which cuts text short to fit a varchar. */
  public static Object cast(Object value, Type from, Type to) {
    if (to.kind() == Kind.TEXT && to.precision() > 0) {
      return Texts.left(Values.format(value, from), to.precision());
    }
    return assign(value, from, to);
  }

  /** The conversion made on storing a value. */
  static Object assign(Object value, Type from, Type to) {
    if (value instanceof String text) {
      return parse(text, to);
    }
    return switch (to.kind()) {
      case UNKNOWN, TEXT -> fitText(Values.format(value, from), to);
      case BOOLEAN -> value instanceof Long number ? number != 0 : value;
      case SMALLINT, INTEGER, BIGINT -> Integers.exact(to, () -> toLong(value, to));
      case DECIMAL -> Decimals.fit(toDecimal(value, from), to);
      case REAL, DOUBLE -> toFloat((Number) value, to);
      case DATE -> value instanceof LocalDateTime time ? time.toLocalDate() : value;
      case TIMESTAMP -> value instanceof LocalDate date ? date.atStartOfDay() : value;
      case INTERVAL -> value;
    };
  }

  /** Only spaces may be lost from the end of a varchar. */
  private static String fitText(String text, Type type) {
    if (type.precision() == 0 || text.length() <= type.precision()) {
      return text;
    }
    String kept = Texts.left(text, type.precision());
    if (text.chars().skip(kept.length()).anyMatch(lost -> lost != ' ')) {
      throw new SqlException(
          SqlState.STRING_DATA_RIGHT_TRUNCATION, "value too long for type " + type);
    }
    return kept;
  }

  private static boolean parseBoolean(String text) {
    return switch (text.trim().toLowerCase(Locale.ROOT)) {
      case "t", "tr", "tru", "true", "y", "ye", "yes", "on", "1" -> true;
      case "f", "fa", "fal", "fals", "false", "n", "no", "of", "off", "0" -> false;
      default -> throw NumberText.invalid(text, Type.BOOLEAN);
    };
  }

  /** A decimal's half rounds away from zero, and a float's to the even neighbour. */
  private static long toLong(Object value, Type to) {
    return switch (value) {
      case BigDecimal decimal -> decimal.setScale(0, RoundingMode.HALF_UP).longValueExact();
      case Double number -> {
        if (!(number >= -0x1p63 && number < 0x1p63)) {
          throw Integers.outOfRange(to);
        }
        yield (long) Math.rint(number);
      }
      default -> Values.toLong(value);
    };
  }

  private static BigDecimal toDecimal(Object value, Type from) {
    return switch (value) {
      case Long number -> BigDecimal.valueOf(number);
      case Double number -> {
        if (!Double.isFinite(number)) {
          throw SqlException.unsupported(number + " as a numeric");
        }
        MathContext digits = from.kind() == Kind.REAL ? REAL_DIGITS : DOUBLE_DIGITS;
        yield Decimals.bounded(new BigDecimal(number, digits).stripTrailingZeros());
      }
      default -> (BigDecimal) value;
    };
  }

  private static double toFloat(Number value, Type to) {
    boolean zero =
        value instanceof BigDecimal decimal ? decimal.signum() == 0 : value.doubleValue() == 0;
    boolean infinite = value instanceof Double number && number.isInfinite();
    double nearest = to.kind() == Kind.REAL ? value.floatValue() : value.doubleValue();
    return Floats.checked(nearest, to, infinite, zero);
  }
}
