package planwalk.executor.function;

import planwalk.executor.type.Type;

/**
 * Floating-point arithmetic. Infinity and NaN pass through, but it is an error for ordinary numbers
 * to overflow to infinity or to underflow to zero.
 */
final class Floats {
  private Floats() {}

  static double add(double a, double b, Type type) {
    return checked(a + b, type, Double.isInfinite(a) || Double.isInfinite(b), true);
  }

  static double multiply(double a, double b, Type type) {
    return checked(a * b, type, Double.isInfinite(a) || Double.isInfinite(b), a == 0 || b == 0);
  }

  static double divide(double a, double b, Type type) {
    if (b == 0 && !Double.isNaN(a)) {
      throw NumberErrors.divisionByZero();
    }
    return checked(a / b, type, Double.isInfinite(a), a == 0 || Double.isInfinite(b));
  }

  static double power(double base, double exponent) {
    if (base == 1 || (base == -1 && Double.isInfinite(exponent))) {
      return 1; // Java would say NaN.
    }
    if (base == 0 && exponent < 0) {
      throw NumberErrors.negativePowerOfZero();
    }
    if (base < 0 && Math.floor(exponent) < exponent) {
      throw NumberErrors.complexPower();
    }
    boolean infinite = Double.isInfinite(base) || Double.isInfinite(exponent);
    return checked(Math.pow(base, exponent), Type.DOUBLE, infinite, infinite || base == 0);
  }

  static double sqrt(double value) {
    if (value < 0) {
      throw NumberErrors.negativeRoot();
    }
    return Math.sqrt(value);
  }

  static double exp(double value) {
    boolean infinite = Double.isInfinite(value);
    return checked(Math.exp(value), Type.DOUBLE, infinite, infinite);
  }

  /** Guards a trigonometric function's argument. */
  static double within(double value, double most) {
    if (Math.abs(value) > most) {
      throw NumberErrors.outOfRange("input is out of range");
    }
    return value;
  }

  /** Guards a logarithm's argument. */
  static double positive(double value) {
    if (value <= 0) {
      throw NumberErrors.badLogarithm(value == 0);
    }
    return value;
  }

  /** The result, rounded to its type. */
  static double checked(double result, Type type, boolean mayBeInfinite, boolean mayBeZero) {
    double rounded = type.kind() == Type.Kind.REAL ? (float) result : result;
    if (Double.isInfinite(rounded) && !mayBeInfinite) {
      throw NumberErrors.outOfRange("value out of range: overflow");
    }
    if (rounded == 0 && !mayBeZero) {
      throw NumberErrors.outOfRange("value out of range: underflow");
    }
    return rounded;
  }
}
