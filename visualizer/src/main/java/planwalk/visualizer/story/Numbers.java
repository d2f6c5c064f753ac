package planwalk.visualizer.story;

import java.text.NumberFormat;
import java.util.Locale;
import planwalk.planner.outline.Words;

/** Counts as pictures and sentences write them, in the planner's own style. */
public final class Numbers {
  private Numbers() {}

  /** "336,776". */
  public static String exact(long number) {
    return Words.number(number);
  }

  /** "1 page" or "1,200 pages". */
  public static String counted(long number, String noun) {
    return Words.count(number, noun);
  }

  /** For tight places: exact below 100,000, and then "337K" or "6.1M". */
  public static String brief(long number) {
    if (number < 100_000) {
      return exact(number);
    }
    if (number >= 1_000_000_000_000_000L) {
      return String.format(Locale.US, "%.0e", (double) number);
    }
    NumberFormat compact =
        NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
    compact.setMaximumFractionDigits(number < 1_000_000 ? 0 : 1);
    return compact.format(number);
  }
}
