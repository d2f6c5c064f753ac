package planwalk.datasets.typing;

import java.util.Optional;
import java.util.stream.Stream;
import planwalk.executor.type.Type;

/** The most digits that a column's numbers have: before the point, after it, and in all. */
record Digits(int whole, int scale, int significant) {
  static final Digits NONE = new Digits(0, 0, 0);

  /** The digits that a long always holds. */
  static final int IN_A_LONG = 18;

  /** The most significant digits that a program prints for a double. */
  private static final int IN_A_DOUBLE = 17;

  Digits and(Digits other) {
    return new Digits(
        Math.max(whole, other.whole),
        Math.max(scale, other.scale),
        Math.max(significant, other.significant));
  }

  boolean fitDouble() {
    return significant <= IN_A_DOUBLE;
  }

  /** The decimal type that holds them exactly. */
  Optional<Type> decimal() {
    return Stream.of(IN_A_LONG, Type.MAX_DECIMAL_DIGITS)
        .filter(precision -> whole + scale <= precision)
        .findFirst()
        .map(precision -> Type.decimal(precision, scale));
  }
}
