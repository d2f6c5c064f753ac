package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** The four operators on floats. Any result that may be an overflow or underflow ends the try. */
record DoubleArithmetic(Function operator, Type type) implements Kernel.FastPath {
  @Override
  public @Nullable Vector tryApply(Operands operands) {
    double[] a = ((DoubleVector) operands.expanded(0)).values();
    double[] b = ((DoubleVector) operands.expanded(1)).values();
    double[] results = compute(a, b);
    if (type.kind() == Type.Kind.REAL) {
      for (int i = 0; i < results.length; i++) {
        results[i] = (float) results[i];
      }
    }
    boolean[] nulls = operands.nulls();
    boolean mayUnderflow = operator == Function.MULTIPLY || operator == Function.DIVIDE;
    for (int i = 0; i < results.length; i++) {
      boolean doubtful =
          !Double.isFinite(results[i])
              || (mayUnderflow && results[i] == 0 && a[i] != 0 && b[i] != 0);
      if (doubtful && (nulls == null || !nulls[i])) {
        return null;
      }
    }
    return new DoubleVector(type, results, nulls);
  }

  private double[] compute(double[] a, double[] b) {
    double[] results = new double[a.length];
    switch (operator) {
      case ADD -> {
        for (int i = 0; i < a.length; i++) {
          results[i] = a[i] + b[i];
        }
      }
      case SUBTRACT -> {
        for (int i = 0; i < a.length; i++) {
          results[i] = a[i] - b[i];
        }
      }
      case MULTIPLY -> {
        for (int i = 0; i < a.length; i++) {
          results[i] = a[i] * b[i];
        }
      }
      default -> {
        for (int i = 0; i < a.length; i++) {
          results[i] = a[i] / b[i];
        }
      }
    }
    return results;
  }
}
