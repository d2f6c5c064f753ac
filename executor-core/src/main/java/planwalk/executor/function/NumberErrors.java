package planwalk.executor.function;

import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The errors that integers, decimals and floats share. */
final class NumberErrors {
  private NumberErrors() {}

  static SqlException divisionByZero() {
    return new SqlException(SqlState.DIVISION_BY_ZERO, "division by zero");
  }

  static SqlException outOfRange(String message) {
    return new SqlException(SqlState.NUMERIC_VALUE_OUT_OF_RANGE, message);
  }

  static SqlException negativeRoot() {
    return badPower("cannot take square root of a negative number");
  }

  static SqlException negativePowerOfZero() {
    return badPower("zero raised to a negative power is undefined");
  }

  static SqlException complexPower() {
    return badPower("a negative number raised to a non-integer power yields a complex result");
  }

  static SqlException badLogarithm(boolean ofZero) {
    return new SqlException(
        SqlState.INVALID_ARGUMENT_FOR_LOGARITHM,
        "cannot take logarithm of " + (ofZero ? "zero" : "a negative number"));
  }

  private static SqlException badPower(String message) {
    return new SqlException(SqlState.INVALID_ARGUMENT_FOR_POWER_FUNCTION, message);
  }
}
