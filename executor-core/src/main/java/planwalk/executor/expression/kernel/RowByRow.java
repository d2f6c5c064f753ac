package planwalk.executor.expression.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Arguments;
import planwalk.executor.function.RowFunction;
import planwalk.executor.function.Signature;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;

/**
 * Runs any function on boxed values. It serves the rare ones, and pages that a fast path gave up.
 */
final class RowByRow implements Kernel {
  private final Signature signature;
  private final RowFunction function;

  RowByRow(Signature signature) {
    this.signature = signature;
    this.function = RowFunction.of(signature);
  }

  @Override
  public Vector apply(Operands operands) {
    boolean[] skipped = signature.function().isStrict() ? operands.nulls() : null;
    @Nullable Object[] values = new Object[operands.count()];
    for (int i = 0; i < values.length; i++) {
      values[i] = operands.get(i).get(0);
    }
    Arguments arguments = new Arguments(signature.parameters(), Arrays.asList(values));
    VectorBuilder results = new VectorBuilder(signature.result(), operands.size());
    for (int row = 0; row < operands.size(); row++) {
      if (skipped != null && skipped[row]) {
        results.appendNull();
        continue;
      }
      for (int i = 0; i < values.length; i++) {
        if (!operands.isConstant(i)) {
          values[i] = operands.get(i).get(row);
        }
      }
      results.append(function.apply(arguments));
    }
    return results.build();
  }
}
