package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** LEAST and GREATEST of longs, none of which is NULL. */
record Extremes(boolean least, Type type) implements Kernel.FastPath {
  @Override
  public @Nullable Vector tryApply(Operands operands) {
    if (!operands.areLongs() || operands.nulls() != null) {
      return null;
    }
    long[] best = ((LongVector) operands.expanded(0)).values().clone();
    for (int i = 1; i < operands.count(); i++) {
      long[] others = operands.longs(i);
      int step = operands.step(i);
      for (int row = 0; row < best.length; row++) {
        long other = others[row * step];
        best[row] = least ? Math.min(best[row], other) : Math.max(best[row], other);
      }
    }
    return new LongVector(type, best, null);
  }
}
