package planwalk.planner.estimate;

import java.util.List;
import planwalk.executor.plan.SetOperator;
import planwalk.planner.estimate.Statistics.Counts;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;

/** The distinct values and the NULLs in each column of a set operation, from those of its sides. */
record SetCounts(Plan.SetOperation operation, Estimator estimator) {
  /** Distinct values are themselves estimated, so a key may seem to fall short of its rows. */
  private static final double NEARLY_ALL = 0.9;

  /** Like a table's, its distinct values are those before any filter, which leaves some of them. */
  private record Arm(
      double rows, double distinct, double valuesLeft, boolean isUnique, double nullShare) {
    boolean isConstant() {
      return distinct <= 1;
    }
  }

  Counts of(int position, double rows) {
    if (isOneDistinctColumn()) {
      return new Counts(rows, 0);
    }
    Arm left = arm(operation.left(), operation.leftColumns().get(position));
    Arm right = arm(operation.right(), operation.rightColumns().get(position));
    return switch (operation.operator()) {
      case UNION -> union(left, right);
      case INTERSECT ->
          new Counts(
              Math.min(left.distinct, right.distinct), Math.min(left.nullShare, right.nullShare));
      case EXCEPT -> new Counts(left.distinct, left.nullShare);
    };
  }

  /** The share of a column's values that the filters on its sides let through. */
  double valuesLeft(int position) {
    if (isOneDistinctColumn()) {
      return 1;
    }
    double left = arm(operation.left(), operation.leftColumns().get(position)).valuesLeft;
    double right = arm(operation.right(), operation.rightColumns().get(position)).valuesLeft;
    return operation.operator() == SetOperator.UNION ? Math.max(left, right) : left;
  }

  private boolean isOneDistinctColumn() {
    return !operation.all() && operation.columns().size() == 1;
  }

  /**
   * Two keys, or a constant that tags its side, bring values of their own. Otherwise, as in a join,
   * the side with fewer values is taken to have none that the other lacks.
   */
  private static Counts union(Arm left, Arm right) {
    boolean areApart =
        (left.isUnique() && right.isUnique()) || left.isConstant() || right.isConstant();
    double nulls = left.rows * left.nullShare + right.rows * right.nullShare;
    return new Counts(
        areApart ? left.distinct + right.distinct : Math.max(left.distinct, right.distinct),
        nulls / Math.max(1, left.rows + right.rows));
  }

  private Arm arm(Plan side, Column column) {
    List<Expr> value = List.of(Expr.of(column));
    ColumnFacts facts = estimator.facts;
    double distinct = facts.distinct(List.of(column));
    return new Arm(
        estimator.of(side).rows(),
        distinct,
        facts.valuesLeft(column),
        distinct >= NEARLY_ALL * facts.sourceRows(List.of(column)),
        1 - estimator.notNull(side, value));
  }
}
