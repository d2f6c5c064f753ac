package planwalk.planner.inspect;

import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;

/**
 * A query's rows under both meanings of IN.
 *
 * @param difference the standard's rows first, and Spark's second
 * @param error that of either run, whose result is then empty
 */
public record SemanticsComparison(
    RowDifference difference, Optional<SqlException> error, String sentence) {

  static SemanticsComparison of(
      InUses uses, Outcome standard, Outcome spark, Cancellation cancellation) {
    RowDifference difference =
        RowDifference.between(standard.result(), spark.result(), cancellation);
    Optional<SqlException> error = standard.error().or(spark::error);
    String sentence =
        error.isPresent()
            ? "Under %s semantics the query **fails**: %s."
                .formatted(
                    standard.error().isPresent() ? "the standard's" : "Spark's",
                    error.get().getMessage())
            : compare(difference, uses);
    return new SemanticsComparison(difference, error, sentence);
  }

  private static String compare(RowDifference difference, InUses uses) {
    if (!difference.isEmpty()) {
      return "%s. The standard alone gives %s, and Spark alone %s."
          .formatted(
              rule(uses),
              rows(difference.onlyInFirst().size()),
              rows(difference.onlyInSecond().size()));
    }
    long count = difference.first().rowCount();
    return "Both give %s. %s, %s."
        .formatted(
            count == 0 ? "**no rows**" : "the **same** " + rows(count),
            rule(uses),
            uses.onlyFilter()
                ? "and a filter drops the row either way"
                : "but on this data that changes no row");
  }

  private static String rule(InUses uses) {
    if (!uses.hasNotIn()) {
      return "Where the standard's IN is **NULL**, Spark's is **FALSE**";
    }
    String notIn = "Spark's NOT IN counts a comparison with NULL as a match";
    return uses.hasIn()
        ? notIn + ", and its IN does not, so both are **FALSE** where the standard's are **NULL**"
        : notIn + ", so it is **FALSE** where the standard's is **NULL**";
  }

  private static String rows(long count) {
    return count == 0 ? "no rows" : Words.count(count, "row");
  }
}
