package planwalk.planner.sql.parse;

import planwalk.executor.error.SqlException;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;

/** The standard's spelling of an interval, with its unit after the string: {@code '90' DAY}. */
final class IntervalUnits {
  private IntervalUnits() {}

  /** Reads the unit, and gives the text that says the same without one. */
  static String apply(String amount, TokenCursor in) {
    Token unit = in.next();
    if (unit.is("year") && in.accept("to", "month")) {
      return require(amount, "[+-]?\\d+-\\d+", unit, in);
    }
    if (in.accept("to")) {
      Token last = in.next();
      String days = unit.is("day") ? "\\d+ " : "";
      String seconds = last.is("second") ? ":\\d+(\\.\\d+)?" : "";
      boolean known = unit.isAny("day", "hour") && last.isAny("minute", "second");
      return require(amount, known ? days + "\\d+:\\d+" + seconds : "(?!)", unit, in);
    }
    String fraction = unit.is("second") ? "(\\.\\d+)?" : "";
    return require(amount, "[+-]?\\d+" + fraction, unit, in) + " " + unit.value();
  }

  /** PostgreSQL would cut any other amount down to the unit. */
  private static String require(String amount, String form, Token unit, TokenCursor in) {
    if (!amount.strip().matches(form)) {
      throw SqlException.unsupported("this amount with a unit after the quotes")
          .withHint("Put the units inside the quotes, as in INTERVAL '1 day 2 hours'.")
          .at(in.spanFrom(unit));
    }
    return amount.strip();
  }
}
