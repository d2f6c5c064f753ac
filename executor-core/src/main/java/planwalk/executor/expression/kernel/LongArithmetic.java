package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/**
 * Arithmetic on integers, dates and fixed-scale decimals. The loops gather signs of overflow in one
 * word without branching, and give null at the end if there was any.
 */
record LongArithmetic(Function operator, Type type) implements Kernel.FastPath {
  @Override
  public @Nullable Vector tryApply(Operands operands) {
    if (!operands.areLongs()) {
      return null;
    }
    long[] a = operands.longs(0);
    long[] b = operands.longs(operands.count() - 1);
    boolean[] nulls = operands.nulls();
    long[] results =
        switch (operator) {
          case ADD -> a.length == 1 ? add(b, a[0]) : b.length == 1 ? add(a, b[0]) : add(a, b);
          case SUBTRACT -> subtract(a, b);
          case MULTIPLY ->
              a.length == 1
                  ? multiply(b, a[0])
                  : b.length == 1 ? multiply(a, b[0]) : multiply(a, b);
          case NEGATE -> subtractFrom(0, a);
          case ABS -> abs(a);
          default -> divide(operands, nulls, operator == Function.MODULO);
        };
    return results != null && LongRanges.fit(results, type)
        ? new LongVector(type, results, nulls)
        : null;
  }

  static long @Nullable [] add(long[] a, long constant) {
    long[] sums = new long[a.length];
    long overflow = 0;
    for (int i = 0; i < a.length; i++) {
      long sum = a[i] + constant;
      overflow |= (a[i] ^ sum) & (constant ^ sum);
      sums[i] = sum;
    }
    return overflow < 0 ? null : sums;
  }

  private static long @Nullable [] add(long[] a, long[] b) {
    long[] sums = new long[a.length];
    long overflow = 0;
    for (int i = 0; i < a.length; i++) {
      long sum = a[i] + b[i];
      overflow |= (a[i] ^ sum) & (b[i] ^ sum);
      sums[i] = sum;
    }
    return overflow < 0 ? null : sums;
  }

  private static long @Nullable [] subtract(long[] a, long[] b) {
    if (a.length == 1) {
      return subtractFrom(a[0], b);
    }
    if (b.length == 1) {
      return b[0] == Long.MIN_VALUE ? null : add(a, -b[0]);
    }
    long[] differences = new long[a.length];
    long overflow = 0;
    for (int i = 0; i < a.length; i++) {
      long difference = a[i] - b[i];
      overflow |= (a[i] ^ b[i]) & (a[i] ^ difference);
      differences[i] = difference;
    }
    return overflow < 0 ? null : differences;
  }

  private static long @Nullable [] subtractFrom(long constant, long[] b) {
    long[] differences = new long[b.length];
    long overflow = 0;
    for (int i = 0; i < b.length; i++) {
      long difference = constant - b[i];
      overflow |= (constant ^ b[i]) & (constant ^ difference);
      differences[i] = difference;
    }
    return overflow < 0 ? null : differences;
  }

  /** A product fits if its high half only repeats the low half's sign. */
  static long @Nullable [] multiply(long[] a, long constant) {
    long[] products = new long[a.length];
    long overflow = 0;
    for (int i = 0; i < a.length; i++) {
      long product = a[i] * constant;
      overflow |= Math.multiplyHigh(a[i], constant) ^ (product >> 63);
      products[i] = product;
    }
    return overflow != 0 ? null : products;
  }

  /** The high halves are needed only if a factor is negative or has more than 31 bits. */
  private static long @Nullable [] multiply(long[] a, long[] b) {
    long[] products = new long[a.length];
    long bits = 0;
    for (int i = 0; i < a.length; i++) {
      bits |= a[i] | b[i];
      products[i] = a[i] * b[i];
    }
    long overflow = 0;
    for (int i = bits >>> 31 == 0 ? a.length : 0; i < a.length; i++) {
      overflow |= Math.multiplyHigh(a[i], b[i]) ^ (products[i] >> 63);
    }
    return overflow != 0 ? null : products;
  }

  private static long @Nullable [] abs(long[] a) {
    long[] sizes = new long[a.length];
    long overflow = 0;
    for (int i = 0; i < a.length; i++) {
      sizes[i] = (a[i] ^ (a[i] >> 63)) - (a[i] >> 63);
      overflow |= sizes[i];
    }
    return overflow < 0 ? null : sizes;
  }

  /** Multiplies by the divisor's reciprocal, which to 64 binary places is exact for such values. */
  private static long[] divideSmall(long[] a, long divisor, boolean forRemainder) {
    long reciprocal = Long.divideUnsigned(-1L, divisor) + 1;
    long[] results = new long[a.length];
    for (int i = 0; i < a.length; i++) {
      long quotient = Math.multiplyHigh(a[i], reciprocal);
      results[i] = forRemainder ? a[i] - quotient * divisor : quotient;
    }
    return results;
  }

  /** A NULL divisor mostly holds 0, so this loop alone looks at the NULLs. */
  private static long @Nullable [] divide(
      Operands operands, boolean @Nullable [] nulls, boolean forRemainder) {
    long[] a = operands.longs(0);
    long[] b = operands.longs(1);
    if (b.length == 1 && b[0] > 2 && b[0] <= Integer.MAX_VALUE) {
      if (LongRanges.within(a, 0, Integer.MAX_VALUE)) {
        return divideSmall(a, b[0], forRemainder);
      }
    }
    int aStep = operands.step(0);
    int bStep = operands.step(1);
    long[] results = new long[operands.size()];
    for (int i = 0; i < results.length; i++) {
      long dividend = a[i * aStep];
      long divisor = b[i * bStep];
      if (divisor != 0 && dividend != Long.MIN_VALUE) {
        results[i] = forRemainder ? dividend % divisor : dividend / divisor;
      } else if (nulls == null || !nulls[i]) {
        return null;
      }
    }
    return results;
  }
}
