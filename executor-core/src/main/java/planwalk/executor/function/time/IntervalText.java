package planwalk.executor.function.time;

import static planwalk.executor.type.Interval.DAYS_PER_MONTH;
import static planwalk.executor.type.Interval.MICROS_PER_DAY;
import static planwalk.executor.type.Interval.MICROS_PER_SECOND;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** Reads an interval such as {@code 1 year 2.5 days}, {@code 1-6} or {@code 3 04:05:06 ago}. */
public final class IntervalText {
  private static final Pattern PART =
      Pattern.compile(
          """
          (?<sign>[-+]?) \\s*
          (?: (?<hours>\\d{1,18}) : (?<minutes>[0-5]?\\d) (?: : (?<seconds>[0-5]?\\d(?:\\.\\d{1,18})?) )?
            | (?<years>\\d{1,18}) - (?<months>1[01]|0?\\d)
            | (?<amount>\\d{1,18}(?:\\.\\d{0,18})? | \\.\\d{1,18}) (?: \\s* (?<unit>[a-z]+) )? )
          (?: [\\s,]+ | $ | (?<=[a-z]) )
          """,
          Pattern.COMMENTS);

  private final String text;
  private final Set<TimeField> seen = EnumSet.noneOf(TimeField.class);
  private Interval total = new Interval(0, 0, 0);

  private IntervalText(String text) {
    this.text = text;
  }

  public static Interval parse(String text) {
    return Intervals.exact(new IntervalText(text)::read);
  }

  private Interval read() {
    String lower = text.trim().toLowerCase(Locale.ROOT);
    boolean ago = lower.endsWith(" ago");
    String parts = ago ? lower.substring(0, lower.lastIndexOf(' ')) : lower;
    Matcher part = PART.matcher(parts);
    int at = 0;
    do {
      if (!part.region(at, parts.length()).lookingAt()) {
        throw invalid();
      }
      at = part.end();
      if (part.group("amount") != null) {
        add(part, "amount", unit(part, parts.substring(at)));
      } else if (part.group("years") != null) {
        add(part, "years", TimeField.YEAR);
        add(part, "months", TimeField.MONTH);
      } else {
        add(part, "hours", TimeField.HOUR);
        add(part, "minutes", TimeField.MINUTE);
        add(part, "seconds", TimeField.SECOND);
      }
    } while (at < parts.length());
    return ago ? Intervals.negate(total) : total;
  }

  /** A bare number counts days if a clock follows it, and seconds if nothing does. */
  private TimeField unit(Matcher part, String rest) {
    if (part.group("unit") != null) {
      return TimeField.find(part.group("unit")).orElseThrow(this::invalid);
    }
    if (rest.isEmpty()) {
      return TimeField.SECOND;
    }
    Matcher next = PART.matcher(rest);
    if (!next.lookingAt() || next.group("hours") == null) {
      throw invalid();
    }
    return TimeField.DAY;
  }

  private void add(Matcher part, String group, TimeField unit) {
    if (!seen.add(unit)) {
      throw invalid();
    }
    if (part.group(group) != null) {
      total =
          Intervals.add(total, of(new BigDecimal(part.group("sign") + part.group(group)), unit));
    }
  }

  private Interval of(BigDecimal amount, TimeField unit) {
    return switch (unit) {
      case MILLENNIUM -> months(times(amount, 12_000));
      case CENTURY -> months(times(amount, 1200));
      case DECADE -> months(times(amount, 120));
      case YEAR -> months(times(amount, 12));
      case MONTH ->
          Intervals.add(
              months(amount.subtract(fraction(amount))),
              days(times(fraction(amount), DAYS_PER_MONTH)));
      case WEEK -> days(times(amount, 7));
      case DAY -> days(amount);
      case HOUR -> micros(times(amount, 3600 * MICROS_PER_SECOND));
      case MINUTE -> micros(times(amount, 60 * MICROS_PER_SECOND));
      case SECOND -> micros(times(amount, MICROS_PER_SECOND));
      case MILLISECOND -> micros(times(amount, 1000));
      case MICROSECOND -> micros(amount);
      case QUARTER, DOW, ISODOW, DOY, ISOYEAR, EPOCH -> throw invalid();
    };
  }

  private static Interval months(BigDecimal months) {
    return new Interval(Math.toIntExact(nearest(months)), 0, 0);
  }

  private static Interval days(BigDecimal days) {
    BigDecimal fraction = fraction(days);
    return new Interval(
        0, days.subtract(fraction).intValueExact(), nearest(times(fraction, MICROS_PER_DAY)));
  }

  private static Interval micros(BigDecimal micros) {
    return new Interval(0, 0, nearest(micros));
  }

  private static BigDecimal times(BigDecimal amount, long factor) {
    return amount.multiply(BigDecimal.valueOf(factor));
  }

  private static BigDecimal fraction(BigDecimal amount) {
    return amount.remainder(BigDecimal.ONE);
  }

  private static long nearest(BigDecimal amount) {
    return amount.setScale(0, RoundingMode.HALF_EVEN).longValueExact();
  }

  private SqlException invalid() {
    return DateText.invalid(text, Type.INTERVAL)
        .withHint("Write amounts with their units, as in '1 year 2 days 3 hours'.");
  }
}
