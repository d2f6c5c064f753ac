package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Equality;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.Words;

/**
 * The size of one join, by the textbook's |L| × |R| / max(V(L), V(R)), where V counts the distinct
 * keys of a side. It assumes that the side with fewer keys has none that the other lacks.
 */
final class JoinSizes {
  /** An anti join is rarely written unless some rows survive it. */
  private static final double FEWEST_UNMATCHED = 0.1;

  private final Plan.AnyJoin join;
  private final Estimate left;
  private final Estimate right;
  private final boolean hasKeys;
  private final double leftKeys;
  private final double rightKeys;

  /** The share of pairs with equal keys that pass the rest of the condition. */
  private final double residual;

  /** The share of pairs with equal keys, if the one key has common values on both sides. */
  private final Optional<Double> skewedShare;

  /** A join back can have no more keys than its domain has values. */
  JoinSizes(Plan.AnyJoin join, Estimate left, Estimate right, ColumnFacts facts, double mostKeys) {
    this.join = join;
    this.left = left;
    this.right = right;
    Set<Column> leftColumns = new HashSet<>(join.left().columns());
    Set<Column> rightColumns = new HashSet<>(join.right().columns());
    Set<Column> ofLeft = new HashSet<>();
    Set<Column> ofRight = new HashSet<>();
    List<Equality> keys = new ArrayList<>();
    double widestKey = 1;
    double rest = 1;
    for (Expr conjunct : Exprs.conjuncts(join.condition())) {
      Equality key = Equality.between(conjunct, leftColumns, rightColumns).orElse(null);
      if (key == null) {
        rest *= new Selectivity(facts).guess(conjunct);
      } else {
        keys.add(key);
        ofLeft.addAll(Exprs.columns(key.left()));
        ofRight.addAll(Exprs.columns(key.right()));
        widestKey = Math.max(widestKey, facts.distinct(key.left()));
        widestKey = Math.max(widestKey, facts.distinct(key.right()));
      }
    }
    // The columns of a composite key are rarely independent: mostly they refer to the rows of the
    // smaller table, which then bounds both sides. An enforced key has a value for every row.
    double inLeft = facts.distinct(ofLeft);
    double inRight = facts.distinct(ofRight);
    double bound = Math.min(Math.max(Math.min(inLeft, inRight), widestKey), mostKeys);
    this.hasKeys = !ofLeft.isEmpty();
    this.leftKeys = facts.includeKey(ofLeft) ? inLeft : Math.clamp(bound, 1, inLeft);
    this.rightKeys = facts.includeKey(ofRight) ? inRight : Math.clamp(bound, 1, inRight);
    this.residual = rest;
    this.skewedShare =
        keys.size() == 1 ? skewedShare(join, keys.getFirst(), facts) : Optional.empty();
  }

  /** If either side is even, the textbook's formula is right however skewed the other is. */
  private static Optional<Double> skewedShare(Plan.AnyJoin join, Equality key, ColumnFacts facts) {
    Optional<Distribution> right = facts.distribution(key.right()).filter(Distribution::isSkewed);
    return right
        .flatMap(
            other ->
                facts
                    .distribution(key.left())
                    .filter(Distribution::isSkewed)
                    .map(other::pairsEqual))
        .filter(_ -> Plans.nodes(join).noneMatch(JoinSizes::mayDropRepeats));
  }

  private static boolean mayDropRepeats(Plan node) {
    return node instanceof Plan.Aggregate
        || node instanceof Plan.Domain
        || node instanceof Plan.SharedScan;
  }

  Estimate estimate() {
    return switch (join.kind()) {
      case INNER -> pairs();
      case LEFT -> atLeast(left);
      case RIGHT -> atLeast(right);
      case FULL -> atLeast(left.rows() > right.rows() ? left : right);
      case MARK, EXISTENCE, SINGLE ->
          new Estimate(left.rows(), () -> "one for each of " + left.number());
      case SEMI -> shareOfLeft(matchedShare(), " with a match");
      case ANTI -> shareOfLeft(Math.max(1 - matchedShare(), FEWEST_UNMATCHED), " with no match");
    };
  }

  private Estimate pairs() {
    double all = left.rows() * right.rows();
    double equal =
        skewedShare.map(share -> all * share).orElse(all / Math.max(leftKeys, rightKeys));
    return new Estimate(
        equal * residual,
        () ->
            left.number()
                + " × "
                + right.number()
                + keyArithmetic()
                + (residual < 1 ? " × " + Selectivity.format(residual) : ""));
  }

  private String keyArithmetic() {
    if (skewedShare.isPresent()) {
      return " × " + Selectivity.format(skewedShare.get()) + " by common values";
    }
    return hasKeys ? " / max(" + Words.number(leftKeys) + ", " + Words.number(rightKeys) + ")" : "";
  }

  private Estimate atLeast(Estimate kept) {
    Estimate pairs = pairs();
    return new Estimate(
        Math.max(pairs.rows(), kept.rows()),
        () -> pairs.arithmetic().get() + ", at least " + kept.number());
  }

  private Estimate shareOfLeft(double share, String which) {
    return new Estimate(
        left.rows() * share, () -> left.number() + " × " + Selectivity.format(share) + which);
  }

  private double matchedShare() {
    return Math.min(right.rows() * residual, rightKeys) / Math.max(leftKeys, rightKeys);
  }
}
