package planwalk.planner.inspect;

import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.planner.outline.Words;

/**
 * A query's rows under both meanings of IN.
 *
 * @param difference the standard's rows first, and Spark's second
 * @param error that of either run, whose result is then empty
 */
public record SemanticsComparison(
    RowDifference difference, Optional<SqlException> error, String sentence) {

  static SemanticsComparison of(Outcome standard, Outcome spark) {
    RowDifference difference = RowDifference.between(standard.result(), spark.result());
    Optional<SqlException> error = standard.error().or(spark::error);
    String sentence =
        error.isPresent()
            ? "Under %s semantics the query **fails**: %s."
                .formatted(
                    standard.error().isPresent() ? "the standard's" : "Spark's",
                    error.get().getMessage())
            : compare(difference);
    return new SemanticsComparison(difference, error, sentence);
  }

  private static String compare(RowDifference difference) {
    return difference.isEmpty()
        ? "Both give the **same** %s. They differ only where the query tells a NULL mark from a FALSE one."
            .formatted(Words.count(difference.first().rowCount(), "row"))
        : "Where the standard's mark is **NULL**, Spark's IN and NOT IN are both **FALSE**. The standard alone gives %s, and Spark alone %s."
            .formatted(
                Words.count(difference.onlyInFirst().size(), "row"),
                Words.count(difference.onlyInSecond().size(), "row"));
  }
}
