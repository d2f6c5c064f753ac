package planwalk.visualizer.story;

import java.text.NumberFormat;
import java.util.Locale;

/** Counts and estimates as pictures and sentences write them. */
public final class Numbers {
  private Numbers() {}

  /** "336,776". */
  public static String exact(double number) {
    return String.format(Locale.US, "%,.0f", number);
  }

  /** For tight places: exact below 100,000, and then "337K" or "6.1M". */
  public static String brief(double number) {
    if (number < 1e5) {
      return exact(number);
    }
    if (number >= 1e15) {
      return String.format(Locale.US, "%.0e", number);
    }
    NumberFormat compact =
        NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
    compact.setMaximumFractionDigits(number < 1e6 ? 0 : 1);
    return compact.format(number);
  }

  /** "1 page" or "1,200 pages". */
  public static String counted(double number, String noun) {
    String digits = exact(number);
    return digits + " " + noun + (digits.equals("1") ? "" : "s");
  }
}
