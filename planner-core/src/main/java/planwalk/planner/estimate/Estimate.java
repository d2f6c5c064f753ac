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

  /** The same working, with the size that other orders of the same joins arrive at. */
  Estimate revisedTo(double typical) {
    if (Math.round(typical) == wholeRows()) {
      return new Estimate(typical, arithmetic, grounds);
    }
    return new Estimate(
        typical,
        () -> arithmetic.get() + " = " + number() + ", revised",
        () -> {
          Grounds own = grounds.get();
          String revision =
              " Other orders of these joins work out differently. The rows are the same in any, so the middle estimate stands for all.";
          return new Grounds(
              own.assumption() + revision, own.ifMore(), own.ifFewer(), own.charts());
        });
  }

  /** The rows, for use in other arithmetic. */
  String number() {
    return Words.number(rows);
  }

  /** How {@link #part} is worked out, with words for what the share is. */
  String partArithmetic(double share, String which) {
    String raised = rows * share < 0.5 && rows > 0 ? ", but at least 1" : "";
    return number() + " × " + ShareText.factor(share) + which + raised;
  }

  /** A share of these rows. Statistics cannot prove that none is left, so one always is. */
  double part(double share) {
    return Math.max(rows * share, Math.min(rows, 1));
  }
}
