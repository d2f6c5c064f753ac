package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;

/**
 * What a trap's wrong plan gave.
 *
 * @param difference the right answer first, so its own rows are those lost, and the wrong plan's
 *     own rows are those gained
 * @param error that of either run, whose result is then empty
 */
public record TrapRun(RowDifference difference, Optional<SqlException> error, String sentence) {
  static TrapRun of(Outcome right, Outcome wrong, Cancellation cancellation) {
    RowDifference difference = RowDifference.between(right.result(), wrong.result(), cancellation);
    Optional<SqlException> error = right.error().or(wrong::error);
    String sentence =
        error.isPresent()
            ? "The %s **fails**: %s."
                .formatted(
                    right.error().isPresent() ? "query itself" : "wrong plan",
                    error.get().getMessage())
            : compare(difference);
    return new TrapRun(difference, error, sentence);
  }

  private static String compare(RowDifference difference) {
    List<String> changes = new ArrayList<>();
    if (!difference.onlyInFirst().isEmpty()) {
      changes.add("**loses %s**".formatted(Words.count(difference.onlyInFirst().size(), "row")));
    }
    if (!difference.onlyInSecond().isEmpty()) {
      changes.add("**gains %s**".formatted(Words.count(difference.onlyInSecond().size(), "row")));
    }
    return changes.isEmpty()
        ? "Here the wrong plan happens to give the **same rows**, which is how such a mistake goes unnoticed."
        : "The wrong plan " + Words.list(changes) + ".";
  }
}
