package planwalk.executor.type;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.StringJoiner;

/** A length of time. Months and days stand apart from the clock because their lengths vary. */
public record Interval(int months, int days, long micros) implements Comparable<Interval> {
  public static final long MICROS_PER_SECOND = 1_000_000;
  public static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;

  /** Only for comparing and for splitting a month into fractions. */
  public static final int DAYS_PER_MONTH = 30;

  /** The length in whole days, rounded down. */
  public long wholeDays() {
    return (long) months * DAYS_PER_MONTH + days + Math.floorDiv(micros, MICROS_PER_DAY);
  }

  /** What is left of the length after {@link #wholeDays}. */
  public long microsOfDay() {
    return Math.floorMod(micros, MICROS_PER_DAY);
  }

  @Override
  public int compareTo(Interval other) {
    int byDays = Long.compare(wholeDays(), other.wholeDays());
    return byDays != 0 ? byDays : Long.compare(microsOfDay(), other.microsOfDay());
  }

  /** PostgreSQL's spelling, such as {@code 1 year 2 mons -3 days +04:05:06}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    int[] amounts = {months / 12, months % 12, days};
    String[] units = {"year", "mon", "day"};
    String plus = "";
    for (int i = 0; i < amounts.length; i++) {
      int amount = amounts[i];
      if (amount != 0) {
        text.add((amount > 0 ? plus : "") + amount + " " + units[i] + (amount == 1 ? "" : "s"));
        plus = amount < 0 ? "+" : "";
      }
    }
    if (micros != 0 || text.length() == 0) {
      text.add((micros < 0 ? "-" : plus) + clock(micros));
    }
    return text.toString();
  }

  /** Hours, minutes and seconds without a sign, and a fraction only if there is one. */
  static String clock(long micros) {
    long seconds = Math.abs(micros / MICROS_PER_SECOND);
    BigDecimal fraction = BigDecimal.valueOf(Math.abs(micros % MICROS_PER_SECOND), 6);
    return String.format(
            Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
        + fraction.stripTrailingZeros().toPlainString().substring(1);
  }
}
