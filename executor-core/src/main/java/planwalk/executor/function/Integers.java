package planwalk.executor.function;

import java.util.function.LongSupplier;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Type;

/** Integers of every width are computed as longs, and then checked against their type. */
public final class Integers {
  private Integers() {}

  /** The greatest value of an integer type. The least is its complement. */
  public static long max(Type type) {
    return switch (type.kind()) {
      case SMALLINT -> Short.MAX_VALUE;
      case INTEGER -> Integer.MAX_VALUE;
      default -> Long.MAX_VALUE;
    };
  }

  /** The result of a computation that throws {@link ArithmeticException} on leaving a long. */
  static long exact(Type type, LongSupplier computation) {
    long result;
    try {
      result = computation.getAsLong();
    } catch (ArithmeticException _) {
      throw outOfRange(type);
    }
    if (result > max(type) || result < ~max(type)) {
      throw outOfRange(type);
    }
    return result;
  }

  static long divide(long dividend, long divisor) {
    return Math.divideExact(dividend, nonZero(divisor));
  }

  static long remainder(long dividend, long divisor) {
    return dividend % nonZero(divisor);
  }

  static SqlException outOfRange(Type type) {
    return NumberErrors.outOfRange(type + " out of range");
  }

  private static long nonZero(long divisor) {
    if (divisor == 0) {
      throw NumberErrors.divisionByZero();
    }
    return divisor;
  }
}
