package planwalk.executor.expression.kernel;

import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/**
 * Where a text column has fewer strings than rows and the other operands are constants, runs a
 * kernel once for each string, and looks up each row's answer.
 */
record PerEntry(Kernel kernel) implements Kernel {
  @Override
  public Vector apply(Operands operands) {
    Vector answers = answers(operands);
    return answers == null ? kernel.apply(operands) : answers.gather(entries(operands.text(0)));
  }

  @Override
  public int[] select(Operands operands) {
    Vector answers = answers(operands);
    if (answers == null) {
      return kernel.select(operands);
    }
    byte[] passes = new byte[answers.size()];
    for (int entry : Booleans.where(answers, true)) {
      passes[entry] = 1;
    }
    int[] entries = entries(operands.text(0));
    int[] rows = new int[entries.length];
    int count = 0;
    for (int row = 0; row < entries.length; row++) {
      rows[count] = row;
      count += passes[entries[row]];
    }
    return Positions.trim(rows, count);
  }

  /** The answer for each entry of the heap and then for NULL, or null if rows are the way to go. */
  private @Nullable Vector answers(Operands operands) {
    if (operands.count() == 0
        || !(operands.get(0) instanceof TextVector text)
        || text.heap().size() + 1 >= text.size()
        || !operands.onlyFirstVaries()) {
      return null;
    }
    int last = text.heap().size();
    int[] ids = Positions.range(0, last + 1);
    ids[last] = 0;
    boolean[] nulls = new boolean[ids.length];
    nulls[last] = true;
    Vector[] vectors = operands.vectors().clone();
    vectors[0] = new TextVector(text.type(), text.heap(), ids, nulls);
    try {
      return kernel.apply(new Operands(ids.length, vectors));
    } catch (SqlException _) {
      return null; // The entry that failed may be one that no row of this page uses.
    }
  }

  private static int[] entries(TextVector text) {
    boolean[] nulls = text.nulls();
    if (nulls == null) {
      return text.ids();
    }
    int[] entries = new int[nulls.length];
    for (int row = 0; row < entries.length; row++) {
      entries[row] = nulls[row] ? text.heap().size() : text.ids()[row];
    }
    return entries;
  }
}
