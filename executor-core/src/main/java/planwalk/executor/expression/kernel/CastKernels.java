package planwalk.executor.expression.kernel;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;

import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.kernel.Kernel.FastPath;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.function.Signature;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Kind;

/** The casts that comparisons and arithmetic bring about, and so run on every row. */
final class CastKernels {
  /** A long holds every number of this many digits. */
  private static final int LONG_DIGITS = 18;

  /** A double holds every whole number up to this. */
  private static final long MAX_EXACT_DOUBLE = 1L << 53;

  private CastKernels() {}

  static @Nullable FastPath of(Type from, Type to) {
    if (isScaledLong(from) && isScaledLong(to)) {
      return operands -> operands.areLongs() ? rescale(operands, from, to) : null;
    }
    if (isScaledLong(from) && to.kind() == Kind.DOUBLE) {
      return operands -> operands.areLongs() ? toDouble(operands, from) : null;
    }
    if (from.isFloat() && to.kind() == Kind.DOUBLE) {
      return operands -> new DoubleVector(to, operands.doubles(0), operands.nulls());
    }
    if (from.kind() == Kind.DATE && to.kind() == Kind.TIMESTAMP) {
      return operands ->
          vector(to, LongArithmetic.multiply(operands.longs(0), MICROS_PER_DAY), operands);
    }
    if (from.kind() == Kind.TIMESTAMP && to.kind() == Kind.DATE) {
      return operands -> vector(to, DateKernels.days(operands.longs(0)), operands);
    }
    if (from.storage() == Type.Storage.TEXT && to.equals(Type.TEXT)) {
      return operands ->
          new TextVector(to, operands.text(0).heap(), operands.text(0).ids(), operands.nulls());
    }
    if (from.isInteger() && to.equals(Type.TEXT)) {
      return TextKernels::ofIntegers;
    }
    return null;
  }

  /** Rounding of a fixed-scale decimal to a whole number, in the function's own direction. */
  static @Nullable FastPath toWhole(Signature signature) {
    Type from = signature.parameters().getFirst();
    if (signature.parameters().size() > 1
        || !isScaledLong(from)
        || !isScaledLong(signature.result())) {
      return null;
    }
    long unit = Math.powExact(10L, from.scale());
    return operands ->
        operands.areLongs()
            ? vector(
                signature.result(),
                toWhole(operands.longs(0), unit, signature.function()),
                operands)
            : null;
  }

  private static long[] toWhole(long[] values, long unit, Function function) {
    if (function == Function.ROUND) {
      return round(values, unit);
    }
    long[] wholes = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      wholes[i] =
          function == Function.FLOOR
              ? Math.floorDiv(values[i], unit)
              : function == Function.CEIL ? Math.ceilDiv(values[i], unit) : values[i] / unit;
    }
    return wholes;
  }

  /** An integer is a decimal of scale 0. */
  private static boolean isScaledLong(Type type) {
    return type.isInteger() || (type.isFixedDecimal() && type.scale() <= LONG_DIGITS);
  }

  private static @Nullable Vector rescale(Operands operands, Type from, Type to) {
    int places = to.scale() - from.scale();
    long[] values = operands.longs(0);
    if (places != 0) {
      long factor = Math.powExact(10L, Math.abs(places));
      values = places > 0 ? LongArithmetic.multiply(values, factor) : round(values, factor);
    }
    boolean widens =
        places >= 0 && Coercions.isImplicit(from, to) && digits(from) + places <= digits(to);
    return values != null && (widens || fit(values, to)) ? vector(to, values, operands) : null;
  }

  private static int digits(Type type) {
    return Coercions.asDecimal(type).precision();
  }

  private static boolean fit(long[] values, Type type) {
    if (type.isInteger() || type.precision() > LONG_DIGITS) {
      return LongRanges.fit(values, type);
    }
    long max = Math.powExact(10L, type.precision()) - 1;
    return LongRanges.within(values, -max, max);
  }

  /** Divides, with halves going away from zero. */
  private static long[] round(long[] values, long divisor) {
    long[] rounded = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      rounded[i] = values[i] / divisor + 2 * (values[i] % divisor) / divisor;
    }
    return rounded;
  }

  /** One division of two exact doubles rounds once, and so gives the nearest. */
  private static @Nullable Vector toDouble(Operands operands, Type from) {
    long[] values = operands.longs(0);
    if (from.scale() > 0 && !LongRanges.within(values, -MAX_EXACT_DOUBLE, MAX_EXACT_DOUBLE)) {
      return null;
    }
    double divisor = (double) Math.powExact(10L, from.scale());
    double[] doubles = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      doubles[i] = (double) values[i] / divisor;
    }
    return new DoubleVector(Type.DOUBLE, doubles, operands.nulls());
  }

  private static @Nullable Vector vector(Type type, long @Nullable [] values, Operands operands) {
    return values == null ? null : new LongVector(type, values, operands.nulls());
  }
}
