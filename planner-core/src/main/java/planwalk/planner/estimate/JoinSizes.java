package planwalk.planner.estimate;

import java.util.function.Supplier;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.estimate.JoinKeys.Half;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Words;

/**
 * The size of one join. Its pairs are the textbook's |L| × |R| / max(V(L), V(R)), where V counts
 * the distinct keys of a side. Every other kind goes by the share of a side that finds a match.
 */
final class JoinSizes {
  /** Nobody asks for the rows without a match unless there are some. */
  static final double FEWEST_UNMATCHED = 0.1;

  private final Plan.AnyJoin join;
  private final Estimator estimator;
  private final double mostKeys;
  private final JoinKeys keys;
  private final Estimate left;

  JoinSizes(Plan.AnyJoin join, Estimator estimator, double mostKeys) {
    this.join = join;
    this.estimator = estimator;
    this.mostKeys = mostKeys;
    this.keys = new JoinKeys(join, join.match().conditionAndTest(), estimator, mostKeys);
    this.left = keys.left.size();
  }

  Estimate estimate() {
    return switch (join.kind()) {
      case INNER -> estimate(pairs(), this::pairArithmetic);
      case LEFT, RIGHT, FULL -> outer();
      case SINGLE -> estimate(left.rows(), () -> "one for each of " + left.number());
      case MARK, EXISTENCE -> estimate(left.rows(), this::markArithmetic);
      case SEMI -> shareOfLeft(keys.matchedShare(keys.left), " with a match");
      case ANTI -> shareOfLeft(soughtUnmatchedShare(), " with no match");
    };
  }

  private double pairs() {
    return left.rows() * keys.right.size().rows() * keys.pairShare();
  }

  private String pairArithmetic() {
    String product = left.number() + " × " + keys.right.size().number();
    String rest = keys.residual < 1 ? " × " + ShareText.factor(keys.residual) : "";
    if (keys.skewedShare.isPresent()) {
      return product
          + " × "
          + ShareText.factor(keys.skewedShare.get())
          + " by common values"
          + rest;
    }
    if (keys.equalities.isEmpty()) {
      return product + rest;
    }
    return "%s / max(%s, %s)%s%s"
        .formatted(
            product,
            Words.number(keys.left.keys()),
            Words.number(keys.right.keys()),
            keys.notNull() < 1 ? " × " + ShareText.factor(keys.notNull()) + " not NULL" : "",
            rest);
  }

  private Estimate outer() {
    double padded = unmatched(Side.LEFT) + unmatched(Side.RIGHT);
    return estimate(
        pairs() + padded, () -> pairArithmetic() + " + " + Words.number(padded) + " unmatched");
  }

  /** The rows of a side that come out padded. No more rows have a match than there are pairs. */
  private double unmatched(Side side) {
    Half half = side == Side.LEFT ? keys.left : keys.right;
    double rows = half.size().rows();
    return join.kind().keepsUnmatched(side)
        ? rows - Math.min(pairs(), rows * keys.matchedShare(half))
        : 0;
  }

  NullShares.Padding padding(double rows) {
    return new NullShares.Padding(
        unmatched(Side.RIGHT) / Math.max(1, rows), unmatched(Side.LEFT) / Math.max(1, rows));
  }

  private Estimate shareOfLeft(double share, String which) {
    return estimate(left.part(share), () -> left.partArithmetic(share, which));
  }

  /** Along a foreign key the counts can be trusted, even when they say that every row matches. */
  double soughtUnmatchedShare() {
    double most = keys.parent().isPresent() ? 1 : keys.left.notNull() * (1 - FEWEST_UNMATCHED);
    return 1 - Math.min(keys.matchedShare(keys.left), most);
  }

  /** A miss is NULL, not FALSE, if the left operand is NULL or a NULL is among those it meets. */
  ColumnFacts.Mark mark() {
    double ofTrue = keys.matchedShare(keys.left);
    Expr test = join.match().test();
    if (test == null || join.kind() != JoinKind.MARK) {
      return new ColumnFacts.Mark(ofTrue, soughtUnmatchedShare(), 0);
    }
    JoinKeys tested = new JoinKeys(join, test, estimator, mostKeys);
    double met =
        keys.right.size().rows()
            * new JoinKeys(join, join.condition(), estimator, mostKeys).pairShare();
    double meetsNull = Math.min(1, met * (1 - tested.right.notNull()));
    double isNull = (1 - tested.left.notNull()) * Math.min(1, met);
    return new ColumnFacts.Mark(
        ofTrue,
        Math.max(0, soughtUnmatchedShare() - isNull) * (1 - meetsNull),
        isNull + Math.max(0, 1 - ofTrue - isNull) * meetsNull);
  }

  private String markArithmetic() {
    ColumnFacts.Mark mark = mark();
    return "one for each of %s: %s TRUE%s"
        .formatted(
            left.number(),
            ShareText.percent(mark.ofTrue()),
            ShareText.percent(mark.ofNull()).equals("0%")
                ? ""
                : ", " + ShareText.percent(mark.ofNull()) + " NULL");
  }

  private Estimate estimate(double rows, Supplier<String> arithmetic) {
    return new Estimate(rows, arithmetic, new JoinGrounds(join, keys, estimator.facts)::describe);
  }
}
