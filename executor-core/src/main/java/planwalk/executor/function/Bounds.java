package planwalk.executor.function;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The numbers that LIMIT, OFFSET and a series refuse. Each method returns one that is allowed. */
final class Bounds {
  private Bounds() {}

  static long limit(long count) {
    return notNegative(count, "LIMIT", SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE);
  }

  static long offset(long count) {
    return notNegative(count, "OFFSET", SqlState.INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE);
  }

  static long step(long size) {
    if (size == 0) {
      throw new SqlException(SqlState.INVALID_PARAMETER_VALUE, "step size cannot equal zero");
    }
    return size;
  }

  private static long notNegative(long count, String clause, SqlState state) {
    if (count < 0) {
      throw new SqlException(state, clause + " must not be negative");
    }
    return count;
  }
}
