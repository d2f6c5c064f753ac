package planwalk.planner.settings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number with a unit, such as {@code 64MB} or {@code 1.5s}. The units are PostgreSQL's.
 *
 * @param units from the smallest to the largest
 * @param unitOptional whether a bare number stands for the smallest unit
 */
record Quantity(List<Unit> units, boolean unitOptional, String description) implements Syntax {
  static final Quantity BYTES =
      new Quantity(
          List.of(
              new Unit("B", 1),
              new Unit("kB", 1L << 10),
              new Unit("MB", 1L << 20),
              new Unit("GB", 1L << 30),
              new Unit("TB", 1L << 40)),
          false,
          "a size in B, kB, MB, GB or TB, such as '64MB'");

  static final Quantity MILLISECONDS =
      new Quantity(
          List.of(
              new Unit("ms", 1),
              new Unit("s", 1000),
              new Unit("min", 60_000),
              new Unit("h", 3_600_000),
              new Unit("d", 86_400_000)),
          true,
          "a time in ms, s, min, h or d, such as '20s'");

  /** Few enough that a size in bytes, or a time in nanoseconds, fits a long. */
  private static final long MOST_OF_THE_LARGEST_UNIT = 100_000;

  private static final Pattern NUMBER_AND_UNIT =
      Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?) *([a-zA-Z]*)");

  record Unit(String name, long size) {}

  @Override
  public Optional<String> read(String text) {
    return amount(text).map(this::spell);
  }

  /** The quantity in the smallest unit. It is rounded up, so that only zero gives zero. */
  Optional<Long> amount(String text) {
    Matcher parts = NUMBER_AND_UNIT.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String name =
        parts.group(2).isEmpty() && unitOptional ? units.getFirst().name() : parts.group(2);
    BigDecimal most = BigDecimal.valueOf(MOST_OF_THE_LARGEST_UNIT * units.getLast().size());
    return units.stream()
        .filter(unit -> unit.name().equalsIgnoreCase(name))
        .findAny()
        .map(unit -> new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit.size())))
        .filter(amount -> amount.compareTo(most) <= 0)
        .map(amount -> amount.setScale(0, RoundingMode.CEILING).longValueExact());
  }

  /** Uses the largest unit that gives a whole number. */
  private String spell(long amount) {
    Unit best = units.getFirst();
    for (Unit unit : units) {
      if (amount >= unit.size() && amount % unit.size() == 0) {
        best = unit;
      }
    }
    return amount / best.size() + best.name();
  }
}
