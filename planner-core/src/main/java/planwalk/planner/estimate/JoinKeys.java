package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;

/** What the statistics say of a condition between the two sides of a join. */
final class JoinKeys {
  /**
   * One side's part in the equalities.
   *
   * @param keys V: how many different keys it could have
   * @param notNull the share of its rows whose key can match at all
   */
  record Half(Plan plan, Estimate size, Set<Column> columns, double keys, double notNull) {}

  final List<Equality> equalities = new ArrayList<>();
  final List<Expr> others = new ArrayList<>();
  final Half left;
  final Half right;

  /** The share of pairs with equal keys that pass the other conditions. */
  final double residual;

  /** The share of pairs with equal keys, if the one key has common values on both sides. */
  final Optional<Double> skewedShare;

  private final ColumnFacts facts;

  /** The share of the keys that is left, if both sides are filtered on them. */
  private final double keysLeft;

  /** A join back can have no more keys than its domain has values. */
  JoinKeys(Plan.AnyJoin join, Expr condition, Estimator estimator, double mostKeys) {
    this.facts = estimator.facts;
    Set<Column> leftColumns = new HashSet<>(join.left().columns());
    Set<Column> rightColumns = new HashSet<>(join.right().columns());
    for (Expr conjunct : Exprs.conjuncts(condition)) {
      Equality.between(conjunct, leftColumns, rightColumns)
          .ifPresentOrElse(equalities::add, () -> others.add(conjunct));
    }
    Selectivity selectivity = new Selectivity(facts, estimator.nulls, join.inputs());
    this.residual = others.stream().mapToDouble(selectivity::guess).reduce(1, (a, b) -> a * b);

    List<Equality> flipped = flipped(equalities);
    double bound = 1;
    for (List<Equality> key : CompositeKeys.among(equalities, join, facts)) {
      bound *= mostValues(key);
    }
    bound = Math.min(bound, mostKeys);
    this.keysLeft = equalities.stream().mapToDouble(this::keysLeft).reduce(1, (a, b) -> a * b);
    this.left = half(join.left(), equalities, bound, estimator);
    this.right = half(join.right(), flipped, bound, estimator);
    this.skewedShare =
        equalities.size() == 1 && keysLeft == 1 ? skewedShare(join) : Optional.empty();
  }

  /**
   * The columns of a composite key are rarely independent: mostly they refer to the rows of the
   * smaller table, which then bounds both sides.
   */
  private double mostValues(List<Equality> key) {
    double most = Math.min(facts.distinct(columns(key)), facts.distinct(columns(flipped(key))));
    for (Equality part : key) {
      most = Math.max(most, Math.max(facts.distinct(part.left()), facts.distinct(part.right())));
    }
    return most;
  }

  /** If both sides are down to one value, so is the join, however many each had before. */
  private double keysLeft(Equality key) {
    double ofLeft = valuesLeft(Exprs.columns(key.left()));
    double ofRight = valuesLeft(Exprs.columns(key.right()));
    boolean areFixed =
        Math.round(ofLeft * facts.distinct(key.left())) <= 1
            && Math.round(ofRight * facts.distinct(key.right())) <= 1;
    return areFixed && Math.max(ofLeft, ofRight) < 1
        ? Math.min(ofLeft, ofRight)
        : Math.max(ofLeft, ofRight);
  }

  private static List<Equality> flipped(List<Equality> keys) {
    return keys.stream().map(Equality::flipped).toList();
  }

  private static Set<Column> columns(List<Equality> keys) {
    Set<Column> columns = new LinkedHashSet<>();
    keys.forEach(key -> columns.addAll(Exprs.columns(key.left())));
    return columns;
  }

  private double valuesLeft(Set<Column> columns) {
    return columns.stream().mapToDouble(facts::valuesLeft).reduce(1, (a, b) -> a * b);
  }

  private Half half(Plan plan, List<Equality> keys, double bound, Estimator estimator) {
    Set<Column> columns = columns(keys);
    double all = facts.distinct(columns);
    double distinct = facts.includeKey(columns) ? all : Math.clamp(bound, 1, all);
    double notNull = 1;
    for (Equality key : keys) {
      notNull *= key.nullSafe() ? 1 : 1 - estimator.nulls.of(key.left(), List.of(plan));
    }
    return new Half(plan, estimator.of(plan), columns, Math.max(1, distinct * keysLeft), notNull);
  }

  /** If either side is even, the textbook's formula is right however skewed the other is. */
  private Optional<Double> skewedShare(Plan.AnyJoin join) {
    Equality key = equalities.getFirst();
    return facts
        .distribution(key.right())
        .filter(Distribution::isSkewed)
        .flatMap(
            other ->
                facts
                    .distribution(key.left())
                    .filter(Distribution::isSkewed)
                    .map(other::pairsEqual))
        .filter(_ -> !mayHaveDroppedRepeats(join));
  }

  private static boolean mayHaveDroppedRepeats(Plan plan) {
    return Plans.nodes(plan)
        .anyMatch(
            node ->
                node instanceof Plan.Aggregate
                    || node instanceof Plan.Domain
                    || node instanceof Plan.SharedScan);
  }

  /** The side whose key a foreign key makes the other side's refer to. */
  Optional<Half> parent() {
    if (facts.followForeignKey(equalities)) {
      return Optional.of(right);
    }
    return facts.followForeignKey(flipped(equalities)) ? Optional.of(left) : Optional.empty();
  }

  Half other(Half half) {
    return half.equals(left) ? right : left;
  }

  double notNull() {
    return left.notNull * right.notNull;
  }

  double mostKeys() {
    return Math.max(left.keys, right.keys);
  }

  /** The share of all pairs of rows that pass the condition. */
  double pairShare() {
    return skewedShare.orElse(notNull() / mostKeys()) * residual;
  }

  /** The share of one side's rows that find a match. */
  double matchedShare(Half half) {
    return half.notNull * keysPresent(other(half)) / mostKeys();
  }

  /** How many keys a side still has. A key outlasts a filter if any one of its rows does. */
  double keysPresent(Half half) {
    double rows = half.size.rows() * half.notNull * residual;
    double narrowed = valuesLeft(half.columns);
    double keys = Math.clamp(half.keys * narrowed / keysLeft, 1, half.keys);
    if (half.columns.isEmpty() || mayHaveDroppedRepeats(half.plan)) {
      return Math.min(rows, keys);
    }
    double before = Math.max(keys, facts.sourceRows(half.columns) * narrowed * half.notNull);
    double allRowsGone = Math.pow(1 - Math.min(1, rows / before), before / keys);
    return Math.min(rows, keys * (1 - allRowsGone));
  }
}
