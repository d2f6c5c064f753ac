package planwalk.planner.inspect;

import java.math.BigInteger;
import java.util.Optional;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;

/**
 * What running one step's plan measured.
 *
 * @param rowsRead rows read from tables
 * @param rows the size of the result
 * @param digest equal for two results that have the same rows, in any order
 */
public record StepRun(
    long rowsRead, long subqueryRuns, int rows, BigInteger digest, Optional<SqlException> error) {

  static StepRun of(Outcome outcome) {
    return new StepRun(
        outcome.counters().rowsRead(),
        outcome.counters().subqueryRuns(),
        outcome.result().rowCount(),
        RowKeys.digest(outcome.result()),
        outcome.error());
  }
}
