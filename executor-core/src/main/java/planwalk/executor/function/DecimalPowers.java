package planwalk.executor.function;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.TWO;
import static java.math.BigDecimal.ZERO;
import static java.math.RoundingMode.HALF_UP;
import static planwalk.executor.function.Decimals.inexactScale;
import static planwalk.executor.function.Decimals.magnitude;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Roots, powers and logarithms of decimals. Each guesses its result's size, takes a scale from the
 * guess as PostgreSQL does, and computes with some digits to spare.
 */
final class DecimalPowers {
  private static final int SPARE_DIGITS = 20;
  private static final double LN_10 = Math.log(10);
  private static final BigDecimal TENTH = new BigDecimal("0.1");

  /** The greatest power of e that is computed. */
  private static final int MAX_EXPONENT = 6000;

  private static final int MAX_EXPONENT_DIGITS = 1000;

  /** {@link BigDecimal#pow} takes exponents of up to nine digits. */
  private static final int MAX_WHOLE_EXPONENT_DIGITS = 9;

  private DecimalPowers() {}

  static BigDecimal sqrt(BigDecimal value) {
    if (value.signum() < 0) {
      throw NumberErrors.negativeRoot();
    }
    int magnitude = (Decimals.weight(value) + 1) * Decimals.GROUP_DIGITS / 2 - 1;
    int scale = inexactScale(magnitude, value.scale());
    return value.sqrt(digits(magnitude, scale)).setScale(scale, HALF_UP);
  }

  static BigDecimal exp(BigDecimal exponent) {
    double estimate = exponent.doubleValue();
    if (estimate >= MAX_EXPONENT) {
      throw Decimals.overflow();
    }
    int magnitude = (int) (Math.max(estimate, -MAX_EXPONENT) / LN_10);
    int scale = inexactScale(magnitude, exponent.scale());
    BigDecimal result =
        estimate < -MAX_EXPONENT ? ZERO : series(exponent, digits(magnitude, scale));
    return result.setScale(scale, HALF_UP);
  }

  static BigDecimal ln(BigDecimal value) {
    int scale = inexactScale(magnitudeOfLn(value), value.scale());
    return naturalLog(value, scale).setScale(scale, HALF_UP);
  }

  static BigDecimal log(BigDecimal base, BigDecimal value) {
    int ofBase = magnitudeOfLn(base);
    int scale = inexactScale(magnitudeOfLn(value) - ofBase, Math.max(base.scale(), value.scale()));
    int places = scale + 2 * Math.abs(ofBase);
    BigDecimal divisor = Decimals.nonZero(naturalLog(base, places));
    return naturalLog(value, places).divide(divisor, scale, HALF_UP);
  }

  static BigDecimal power(BigDecimal base, BigDecimal exponent) {
    boolean whole = exponent.stripTrailingZeros().scale() <= 0;
    if (base.signum() == 0) {
      if (exponent.signum() < 0) {
        throw NumberErrors.negativePowerOfZero();
      }
      return (exponent.signum() == 0 ? ONE : ZERO).setScale(inexactScale(0, base.scale()));
    }
    if (base.signum() < 0 && !whole) {
      throw NumberErrors.complexPower();
    }
    int exponentDigits = Math.max(magnitude(exponent), 0) + 1;
    if (exponentDigits > MAX_EXPONENT_DIGITS) {
      throw Decimals.overflow();
    }
    double lnOfResult = naturalLog(base.abs(), exponentDigits).multiply(exponent).doubleValue();
    int magnitude = (int) (Math.max(lnOfResult, -MAX_EXPONENT) / LN_10);
    boolean bySquaring = whole && exponentDigits <= MAX_WHOLE_EXPONENT_DIGITS;
    if (bySquaring ? magnitude > Decimals.MAX_WHOLE_DIGITS : lnOfResult >= MAX_EXPONENT) {
      throw Decimals.overflow();
    }
    int scale =
        bySquaring
            ? inexactScale(0, base.scale())
            : inexactScale(magnitude, Math.max(base.scale(), exponent.scale()));
    if (lnOfResult < -MAX_EXPONENT) {
      return ZERO.setScale(scale);
    }
    MathContext digits = digits(magnitude, scale);
    if (bySquaring) {
      return base.pow(exponent.intValue(), digits).setScale(scale, HALF_UP);
    }
    BigDecimal ln = naturalLog(base.abs(), digits.getPrecision() + exponentDigits);
    BigDecimal size = series(ln.multiply(exponent), digits).setScale(scale, HALF_UP);
    return base.signum() < 0 && exponent.toBigInteger().testBit(0) ? size.negate() : size;
  }

  private static MathContext digits(int magnitude, int scale) {
    return new MathContext(Math.max(magnitude + scale, 0) + SPARE_DIGITS);
  }

  private static int magnitudeOfLn(BigDecimal value) {
    if (value.signum() <= 0) {
      throw NumberErrors.badLogarithm(value.signum() == 0);
    }
    // Near 1, ln x is about x - 1, which a double may be too coarse to see.
    BigDecimal fromOne = value.subtract(ONE);
    return fromOne.abs().compareTo(TENTH) <= 0
        ? magnitude(fromOne)
        : (int) Math.log10(Math.abs(roughLn(value)));
  }

  private static double roughLn(BigDecimal value) {
    int magnitude = magnitude(value);
    return Math.log(value.scaleByPowerOfTen(-magnitude).doubleValue()) + magnitude * LN_10;
  }

  /** The natural logarithm, good to these places, by Halley's method: each turn triples them. */
  private static BigDecimal naturalLog(BigDecimal value, int places) {
    MathContext digits = digits(SPARE_DIGITS, places);
    BigDecimal ln = BigDecimal.valueOf(roughLn(value));
    for (int good = 8; good < digits.getPrecision(); good *= 3) {
      BigDecimal guess = series(ln, digits);
      ln = ln.add(TWO.multiply(value.subtract(guess)).divide(value.add(guess), digits), digits);
    }
    return ln;
  }

  /** A power of e: halve the exponent until Taylor's series is quick, then square back. */
  private static BigDecimal series(BigDecimal exponent, MathContext digits) {
    int halvings = Math.max(Math.getExponent(exponent.doubleValue()) + 5, 0);
    BigDecimal small = exponent.divide(TWO.pow(halvings), digits);
    BigDecimal sum = ONE;
    BigDecimal term = small;
    for (int n = 2; term.signum() != 0 && magnitude(term) > -digits.getPrecision(); n++) {
      sum = sum.add(term, digits);
      term = term.multiply(small).divide(BigDecimal.valueOf(n), digits);
    }
    return sum.pow(1 << halvings, digits);
  }
}
