package planwalk.planner.pin;

import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * One thing that a hint asks of a join, and where the hint is. Unlike a setting, it never yields.
 */
public record Pin<T>(T value, Span span) {
  /** How the error for an impossible hint begins. */
  public static final String REFUSAL = "the hint cannot be followed: ";

  /** The error for a pin that cannot be had, given a clause that says why. */
  public SqlException impossible(String why) {
    return impossible(span, why);
  }

  /** The same for the hint at this place. */
  public static SqlException impossible(Span hint, String why) {
    return new SqlException(SqlState.FEATURE_NOT_SUPPORTED, REFUSAL + why).at(hint);
  }
}
