package planwalk.planner.rewrite.shrink;

import java.util.List;
import java.util.Optional;
import planwalk.executor.type.Type;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.Words;

/** How far grouping should shrink one input of a join. */
record Shrinkage(double rows, double groups) {
  /** With fewer rows there is little to save, and the step would only lengthen the walk. */
  private static final int LEAST_ROWS = 1_000;

  private static final int LEAST_ROWS_PER_GROUP = 4;

  /** Nothing, unless grouping by these columns is sound and worth its cost. */
  static Optional<Shrinkage> of(Plan input, List<Column> keys, Estimator estimator) {
    double rows = estimator.of(input).rows();
    if (rows < LEAST_ROWS || !keys.stream().allMatch(Shrinkage::equalValuesAreAlike)) {
      return Optional.empty();
    }
    List<Expr> values = keys.stream().<Expr>map(Expr::of).toList();
    double groups = keys.isEmpty() ? 1 : estimator.distinct(input, values).rows();
    return of(rows, groups);
  }

  static Optional<Shrinkage> of(double rows, double groups) {
    return Optional.of(new Shrinkage(rows, groups))
        .filter(_ -> rows >= LEAST_ROWS && groups * LEAST_ROWS_PER_GROUP <= rows);
  }

  /** A group keeps one of 1.0 and 1.00, or of 0 and −0, which a condition could tell apart. */
  private static boolean equalValuesAreAlike(Column column) {
    Type.Storage storage = column.type().storage();
    return storage == Type.Storage.LONG || storage == Type.Storage.TEXT;
  }

  /** "about 25 rows in place of 150,000". */
  String inWords() {
    return "about **%s** in place of %s".formatted(Words.count(groups, "row"), Words.number(rows));
  }
}
