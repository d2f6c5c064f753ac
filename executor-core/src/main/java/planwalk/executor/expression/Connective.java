package planwalk.executor.expression;

import java.util.Arrays;
import java.util.List;
import planwalk.executor.expression.kernel.Booleans;
import planwalk.executor.expression.kernel.Selections;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** AND and OR in three-valued logic, from left to right. */
sealed interface Connective extends Evaluator {
  List<Evaluator> operands();

  /** The value of one operand that settles the answer. */
  boolean decisive();

  record And(List<Evaluator> operands) implements Connective {
    @Override
    public boolean decisive() {
      return false;
    }

    /** A filter drops NULL just as it drops FALSE, so here NULL settles the answer too. */
    @Override
    public int[] select(Page page) {
      Undecided passing = new Undecided(page);
      narrow(passing, operands);
      return passing.rows();
    }

    static void narrow(Undecided passing, List<Evaluator> operands) {
      for (int i = 0; i < operands.size() && !passing.isEmpty(); i++) {
        passing.keep(operands.get(i).select(passing.page()));
      }
    }
  }

  record Or(List<Evaluator> operands) implements Connective {
    @Override
    public boolean decisive() {
      return true;
    }

    @Override
    public int[] select(Page page) {
      Undecided failing = new Undecided(page);
      for (int i = 0; i < operands.size() && !failing.isEmpty(); i++) {
        failing.drop(operands.get(i).select(failing.page()));
      }
      return Selections.complement(failing.rows(), page.size());
    }
  }

  /** A row that no operand settles has the other value, or NULL if any operand was NULL. */
  @Override
  default Vector evaluate(Page page) {
    Undecided undecided = new Undecided(page);
    boolean[] sawNull = new boolean[page.size()];
    for (int i = 0; i < operands().size() && !undecided.isEmpty(); i++) {
      Vector truths = operands().get(i).evaluate(undecided.page());
      for (int row : undecided.locate(Selections.nulls(truths, true))) {
        sawNull[row] = true;
      }
      undecided.drop(Booleans.where(truths, decisive()));
    }
    long[] values = new long[page.size()];
    Arrays.fill(values, decisive() ? 1 : 0);
    boolean[] nulls = new boolean[page.size()];
    boolean anyNull = false;
    for (int row : undecided.rows()) {
      values[row] ^= 1;
      nulls[row] = sawNull[row];
      anyNull |= sawNull[row];
    }
    return new LongVector(Type.BOOLEAN, values, anyNull ? nulls : null);
  }
}
