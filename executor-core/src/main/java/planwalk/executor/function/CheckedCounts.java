package planwalk.executor.function;

import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The numbers that LIMIT, OFFSET and a series refuse. Each method returns one that is allowed. */
public final class CheckedCounts {
  private CheckedCounts() {}

  public static long limit(long count, Span place) {
    return notNegative(count, "LIMIT", SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE, place);
  }

  public static long offset(long count, Span place) {
    return notNegative(count, "OFFSET", SqlState.INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE, place);
  }

  public static long step(long size, Span place) {
    if (size == 0) {
      throw new SqlException(SqlState.INVALID_PARAMETER_VALUE, "step size cannot equal zero")
          .at(place);
    }
    return size;
  }

  private static long notNegative(long count, String clause, SqlState state, Span place) {
    if (count < 0) {
      throw new SqlException(state, clause + " must not be negative").at(place);
    }
    return count;
  }
}
