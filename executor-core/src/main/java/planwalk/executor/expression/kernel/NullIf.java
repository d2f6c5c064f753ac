package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/** NULLIF, which keeps the first operand's values and changes only which of them are NULL. */
record NullIf() implements Kernel.FastPath {
  private static final Kernel EQUAL = new Comparison(Function.EQUAL);

  @Override
  public @Nullable Vector tryApply(Operands operands) {
    Vector first = operands.expanded(0);
    int[] equal = EQUAL.select(operands);
    if (equal.length == 0) {
      return first;
    }
    boolean[] before = first.nulls();
    boolean[] nulls = before == null ? new boolean[first.size()] : before.clone();
    for (int row : equal) {
      nulls[row] = true;
    }
    return switch (first) {
      case LongVector it -> new LongVector(it.type(), it.values(), nulls);
      case DoubleVector it -> new DoubleVector(it.type(), it.values(), nulls);
      case TextVector it -> new TextVector(it.type(), it.heap(), it.ids(), nulls);
      case ObjectVector _ -> null;
    };
  }
}
