package planwalk.executor.expression;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.expression.kernel.Selections;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;

/** Puts together the values that the branches of CASE or COALESCE give, each for its own rows. */
final class Branches {
  private final List<Vector> parts = new ArrayList<>();

  /** For each row, where its value stands once the parts are laid end to end. */
  private final int[] sources;

  private int used;

  private Branches(int size) {
    sources = new int[size];
  }

  record Case(Type type, List<Evaluator> operands) implements Evaluator {
    @Override
    public Vector evaluate(Page page) {
      Branches result = new Branches(page.size());
      Undecided undecided = new Undecided(page);
      for (int when = 0; when + 1 < operands.size() && !undecided.isEmpty(); when += 2) {
        int[] taken = operands.get(when).select(undecided.page());
        if (taken.length > 0) {
          Vector values = Uniform.compact(operands.get(when + 1), undecided.page().select(taken));
          result.put(undecided.locate(taken), values);
          undecided.drop(taken);
        }
      }
      if (!undecided.isEmpty()) {
        result.put(undecided.rows(), Uniform.compact(operands.getLast(), undecided.page()));
      }
      return result.merge(type);
    }
  }

  record Coalesce(Type type, List<Evaluator> operands) implements Evaluator {
    @Override
    public Vector evaluate(Page page) {
      Vector first = operands.getFirst().evaluate(page);
      if (first.nulls() == null) {
        return first;
      }
      Branches result = new Branches(page.size());
      Undecided undecided = new Undecided(page);
      for (int i = 0; i < operands.size() && !undecided.isEmpty(); i++) {
        Vector values = i == 0 ? first : operands.get(i).evaluate(undecided.page());
        result.put(undecided.rows(), values);
        undecided.keep(Selections.nulls(values, true));
      }
      return result.merge(type);
    }
  }

  /** Gives these rows a value each, or all the same one, in place of any that they had. */
  private void put(int[] rows, Vector values) {
    int step = values.size() == 1 ? 0 : 1;
    for (int i = 0; i < rows.length; i++) {
      sources[rows[i]] = used + i * step;
    }
    parts.add(values);
    used += values.size();
  }

  private Vector merge(Type type) {
    return Vectors.concat(type, parts).gather(sources);
  }
}
