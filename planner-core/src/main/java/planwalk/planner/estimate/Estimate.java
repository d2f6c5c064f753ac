package planwalk.planner.estimate;

import java.util.function.Supplier;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Grounds;

/** How many rows a node should give. Its words are only written if someone asks for them. */
public record Estimate(double rows, Supplier<String> arithmetic, Supplier<Grounds> grounds) {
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

  /** A share of these rows. Statistics cannot prove that none is left, so one always is. */
  double part(double share) {
    return Math.max(rows * share, Math.min(rows, 1));
  }
}
