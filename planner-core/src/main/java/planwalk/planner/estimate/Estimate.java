package planwalk.planner.estimate;

import java.util.function.Supplier;
import planwalk.planner.outline.Words;

/** How many rows a node should give, and the arithmetic that says so. */
public record Estimate(double rows, Supplier<String> arithmetic) {
  /** Any chance of a row counts as one row, or the errors of a long plan would end at zero. */
  public Estimate {
    rows = rows > 0 ? Math.clamp(rows, 1, 1e18) : 0;
  }

  public long wholeRows() {
    return Math.round(rows);
  }

  /** The rows, for use in other arithmetic. */
  String number() {
    return Words.number(rows);
  }
}
