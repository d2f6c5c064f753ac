package planwalk.visualizer.story;

import java.text.NumberFormat;
import java.util.Locale;
import planwalk.planner.outline.Words;

/** Counts for places that have no room for every digit. */
public final class Numbers {
  private Numbers() {}

  /** Exact below 100,000, and then "337K" or "6.1M". */
  public static String brief(long number) {
    if (number < 100_000) {
      return Words.number(number);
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
