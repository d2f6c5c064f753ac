package planwalk.executor.expression.kernel;

import planwalk.executor.function.Function;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;

/** IS NULL, IS TRUE, IS DISTINCT FROM and the like, whose answer is never NULL. */
record IsTest(Function function) implements Kernel {
  private static final Kernel EQUAL = new Comparison(Function.EQUAL);

  @Override
  public Vector apply(Operands operands) {
    return Booleans.trueAt(select(operands), operands.size(), null);
  }

  @Override
  public int[] select(Operands operands) {
    return switch (function) {
      case IS_NULL -> Selections.nulls(operands.get(0), true);
      case IS_NOT_NULL -> Selections.nulls(operands.get(0), false);
      case IS_TRUE -> Booleans.where(operands.get(0), true);
      case IS_FALSE -> Booleans.where(operands.get(0), false);
      case IS_NOT_DISTINCT_FROM -> same(operands);
      default ->
          Selections.complement(new IsTest(function.negated()).select(operands), operands.size());
    };
  }

  private static int[] same(Operands operands) {
    int[] equal = EQUAL.select(operands);
    Vector left = operands.get(0);
    Vector right = operands.get(1);
    if (left.nulls() == null || right.nulls() == null) {
      return equal;
    }
    boolean[] same = new boolean[operands.size()];
    for (int row = 0; row < same.length; row++) {
      same[row] = left.isNull(row * operands.step(0)) && right.isNull(row * operands.step(1));
    }
    for (int row : equal) {
      same[row] = true;
    }
    return Positions.where(same, true);
  }
}
