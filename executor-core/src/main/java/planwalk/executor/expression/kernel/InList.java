package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** IN: TRUE if any item equals the value, or else NULL if any of those comparisons was NULL. */
final class InList implements Kernel {
  private static final Kernel EQUAL = new Comparison(Function.EQUAL);

  private final ValueSet constants;
  private final boolean listsNull;

  InList(Vector constants) {
    int[] known = Selections.nulls(constants, false);
    this.constants = new ValueSet(constants.gather(known));
    this.listsNull = known.length < constants.size();
  }

  @Override
  public int[] select(Operands operands) {
    return operands.count() == 1
        ? constants.rowsIn(operands.get(0))
        : Booleans.where(apply(operands), true);
  }

  @Override
  public Vector apply(Operands operands) {
    int size = operands.size();
    Vector sought = operands.expanded(0);
    long[] found = new long[size];
    mark(found, constants.rowsIn(sought));
    for (int item = 1; item < operands.count(); item++) {
      mark(found, EQUAL.select(new Operands(size, sought, operands.get(item))));
    }
    return new LongVector(Type.BOOLEAN, found, unknown(found, operands.nulls()));
  }

  private boolean @Nullable [] unknown(long[] found, boolean @Nullable [] anyNull) {
    if (anyNull == null && !listsNull) {
      return null;
    }
    boolean[] unknown = new boolean[found.length];
    for (int row = 0; row < unknown.length; row++) {
      unknown[row] = found[row] == 0 && (listsNull || (anyNull != null && anyNull[row]));
    }
    return unknown;
  }

  private static void mark(long[] found, int[] rows) {
    for (int row : rows) {
      found[row] = 1;
    }
  }
}
