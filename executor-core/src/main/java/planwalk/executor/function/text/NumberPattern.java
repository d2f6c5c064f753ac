package planwalk.executor.function.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.SqlException;

/**
 * The common patterns of to_char for a number, such as {@code FM$9,990.00}. A 9 is a digit that may
 * be blank, a 0 one that may not, and FM drops the blanks and the zeros that end a fraction.
 */
public final class NumberPattern {
  private static final Pattern SHAPE =
      Pattern.compile(
          "(?<fill>FM)?(?<prefix>\\$?)(?<whole>[90][90,]*)(?:\\.(?<fraction>[90]+))?(?<suffix>%?)");

  private NumberPattern() {}

  public static String format(BigDecimal number, String pattern) {
    Matcher shape =
        SHAPE.matcher(pattern.toUpperCase(Locale.ROOT).replace('G', ',').replace('D', '.'));
    if (!shape.matches()) {
      throw SqlException.unsupported("the to_char pattern " + pattern)
          .withHint(
              "Write it like 999,990.00, with FM or $ in front, or % behind, if you want them.");
    }
    boolean padded = shape.group("fill") == null;
    String whole = shape.group("whole");
    String fraction = shape.group("fraction") == null ? "" : shape.group("fraction");
    BigDecimal rounded = number.setScale(fraction.length(), RoundingMode.HALF_UP);
    String digits = rounded.abs().toPlainString();
    String wholeDigits = digits.substring(0, digits.length() - fraction.length()).replace(".", "");
    String fractionDigits = digits.substring(digits.length() - fraction.length());
    if (wholeDigits.length() > whole.replace(",", "").length()) {
      wholeDigits = "#".repeat(whole.length());
      fractionDigits = "#".repeat(fraction.length());
    }
    if (!padded) {
      fractionDigits = withoutSpareZeros(fractionDigits, fraction);
    }
    String shown =
        place(wholeDigits.equals("0") && !fractionDigits.isEmpty() ? "" : wholeDigits, whole);
    String signed = (rounded.signum() < 0 ? "-" : "") + shown;
    return shape.group("prefix")
        + (padded ? Texts.padLeft(signed, whole.length() + 1L, " ") : signed)
        + (fraction.isEmpty() ? "" : "." + fractionDigits)
        + shape.group("suffix");
  }

  /** Fills the places from the right, until neither a digit nor a 0 is left. */
  private static String place(String digits, String places) {
    StringBuilder shown = new StringBuilder();
    int firstZero = places.contains("0") ? places.indexOf('0') : places.length();
    int left = digits.length();
    for (int at = places.length() - 1; at >= 0 && (left > 0 || at >= firstZero); at--) {
      shown.append(places.charAt(at) == ',' ? ',' : left > 0 ? digits.charAt(--left) : '0');
    }
    return shown.reverse().toString();
  }

  private static String withoutSpareZeros(String digits, String places) {
    int end = digits.length();
    while (end > 0 && digits.charAt(end - 1) == '0' && places.charAt(end - 1) == '9') {
      end--;
    }
    return digits.substring(0, end);
  }
}
