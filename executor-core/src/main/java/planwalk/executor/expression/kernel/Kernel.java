package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Vector;

/** One function, applied to all the rows of a page. There is at least one row. */
@FunctionalInterface
public interface Kernel {
  Vector apply(Operands operands);

  /** The rows for which a condition is TRUE. */
  default int[] select(Operands operands) {
    return Booleans.where(apply(operands), true);
  }

  /** A condition that is NULL just where an operand is. It finds its rows without any booleans. */
  interface Test extends Kernel {
    /** The rows that pass. No constant is NULL, and other NULL rows may go either way. */
    int[] matches(Operands operands);

    @Override
    default int[] select(Operands operands) {
      return operands.hasNullConstant()
          ? new int[0]
          : Nulls.leaveOut(matches(operands), operands.nulls());
    }

    @Override
    default Vector apply(Operands operands) {
      int[] rows = operands.hasNullConstant() ? new int[0] : matches(operands);
      return Booleans.trueAt(rows, operands.size(), operands.nulls());
    }
  }

  /**
   * A tight loop for the usual case of a strict function. It never raises an error: given anything
   * doubtful, such as an overflow, it gives up, and the page is done again row by row. So it need
   * not care what lies under a NULL.
   */
  @FunctionalInterface
  interface FastPath {
    /** The result, or null to give up. No constant is NULL. */
    @Nullable Vector tryApply(Operands operands);
  }
}
