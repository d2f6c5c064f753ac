package planwalk.datasets.typing;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * Reads numbers with a given decimal mark. Most are a few digits and perhaps that mark, and are
 * read straight from their bytes. A pattern takes the rest.
 */
final class NumberParser extends ValueParser {
  private static final Pattern INFINITY = Pattern.compile("[-+]?inf(?:inity)?");
  private static final Pattern WITH_POINT = pattern('.', ',');
  private static final Pattern WITH_COMMA = pattern(',', '.');

  /** Up to here a double holds every integer, so one division gives the nearest double. */
  private static final long EXACT_IN_A_DOUBLE = 1L << 53;

  private final char mark;
  private final Matcher general;

  private long unscaled;
  private int scale;

  /** The latest value as Java writes it, if {@link #unscaled} does not hold it. */
  private @Nullable String spelled;

  private int mostWhole;
  private int mostScale;
  private int mostSignificant;

  NumberParser(char mark) {
    this.mark = mark;
    this.general = (mark == ',' ? WITH_COMMA : WITH_POINT).matcher("");
  }

  private static Pattern pattern(char mark, char thousands) {
    String grouped = "[1-9]\\d{0,2}(?<gap>[" + thousands + "'’\\h])\\d{3}(?:\\k<gap>\\d{3})*";
    return Pattern.compile(
        "(?<sign>[-+−]?)(?=[%s]?\\d)(?<whole>%s|\\d*)(?:[%s](?<fraction>\\d+))?"
                .formatted(mark, grouped, mark)
            + "(?<exponent>e[-+]?\\d{1,3})?");
  }

  @Override
  int parse(byte[] bytes, int from, int to) {
    boolean negative = bytes[from] == '-';
    int first = negative ? from + 1 : from;
    int markAt = to;
    long value = 0;
    for (int at = first; at < to; at++) {
      if (isDigit(bytes[at])) {
        value = value * 10 + (bytes[at] - '0');
      } else if (bytes[at] == mark && markAt == to) {
        markAt = at;
      } else {
        return parseAny(lowerCase(bytes, from, to));
      }
    }
    int whole = markAt - first;
    scale = Math.max(0, to - markAt - 1);
    if (whole == 0 || markAt == to - 1 || whole + scale > Digits.IN_A_LONG) {
      return parseAny(lowerCase(bytes, from, to));
    }
    unscaled = negative ? -value : value;
    spelled = null;
    boolean startsWithZero = bytes[first] == '0';
    if (startsWithZero) {
      count(BigDecimal.valueOf(value, scale));
    } else {
      count(whole, scale, whole + scale);
    }
    return (negative ? Trait.MINUS.bit : 0)
        | (startsWithZero && whole > 1 ? Trait.LEADING_ZERO.bit : 0)
        | (scale > 0 ? Trait.FRACTION.bit | Trait.DEPENDS_ON_NOTATION.bit : 0)
        | (unscaled != (int) unscaled ? Trait.BEYOND_INTEGER.bit : 0);
  }

  private int parseAny(String text) {
    if (!general.reset(text).matches()) {
      spelled = text.startsWith("-") ? "-Infinity" : "Infinity";
      return INFINITY.matcher(text).matches() ? Trait.FLOATING.bit : MISFIT;
    }
    String sign = general.group("sign").replace('−', '-');
    String gap = general.group("gap");
    String whole = gap == null ? general.group("whole") : general.group("whole").replace(gap, "");
    String fraction = general.group("fraction");
    String exponent = Objects.requireNonNullElse(general.group("exponent"), "");
    spelled = sign + whole + (fraction == null ? "" : "." + fraction) + exponent;
    BigDecimal exact = new BigDecimal(spelled);
    double rounded = exact.doubleValue();
    if (!Double.isFinite(rounded) || (rounded == 0 && exact.signum() != 0)) {
      return MISFIT;
    }
    count(exact);
    return (sign.equals("-") ? Trait.MINUS.bit : 0)
        | (sign.equals("+") ? Trait.PLUS.bit : 0)
        | (whole.length() > 1 && whole.startsWith("0") ? Trait.LEADING_ZERO.bit : 0)
        | (gap != null ? Trait.THOUSANDS.bit : 0)
        | (text.contains(".") || text.contains(",") ? Trait.DEPENDS_ON_NOTATION.bit : 0)
        | (fraction != null ? Trait.FRACTION.bit : 0)
        | (exponent.isEmpty() ? 0 : Trait.FLOATING.bit)
        | (Values.fitsLong(exact) ? 0 : Trait.BEYOND_BIGINT.bit)
        | (rounded != (int) rounded ? Trait.BEYOND_INTEGER.bit : 0);
  }

  private void count(BigDecimal exact) {
    count(exact.precision() - exact.scale(), exact.scale(), exact.precision());
  }

  private void count(int whole, int afterMark, int significant) {
    mostWhole = Math.max(mostWhole, whole);
    mostScale = Math.max(mostScale, afterMark);
    mostSignificant = Math.max(mostSignificant, significant);
  }

  @Override
  Digits digits() {
    return new Digits(mostWhole, mostScale, mostSignificant);
  }

  @Override
  void appendTo(VectorBuilder column, Type type) {
    if (type.isFloat()) {
      column.appendDouble(asDouble());
    } else if (spelled == null && type.precision() <= Digits.IN_A_LONG) {
      column.appendLong(unscaled * Math.powExact(10L, type.scale() - scale));
    } else if (type.isInteger()) {
      column.appendLong(exact().longValueExact());
    } else {
      column.append(exact());
    }
  }

  private double asDouble() {
    if (spelled != null) {
      return Double.parseDouble(spelled);
    }
    return Math.abs(unscaled) <= EXACT_IN_A_DOUBLE
        ? (double) unscaled / Math.powExact(10L, scale)
        : exact().doubleValue();
  }

  private BigDecimal exact() {
    return spelled == null ? BigDecimal.valueOf(unscaled, scale) : new BigDecimal(spelled);
  }
}
