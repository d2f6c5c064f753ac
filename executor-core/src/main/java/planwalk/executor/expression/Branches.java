package planwalk.executor.expression;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.expression.kernel.Selections;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;

/** Puts together the values that the branches of CASE or COALESCE give, each for its own rows. */
final class Branches {
  /** A value for each of some rows, or the same one for all. */
  private record Part(int[] rows, Vector values) {
    int step() {
      return values.size() == 1 ? 0 : 1;
    }
  }

  private final List<Part> parts = new ArrayList<>();
  private final int size;

  private Branches(int size) {
    this.size = size;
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

  /** Gives these rows their values, in place of any that they had. */
  private void put(int[] rows, Vector values) {
    parts.add(new Part(rows, values));
  }

  private Vector merge(Type type) {
    if (parts.stream().allMatch(part -> part.values instanceof LongVector)) {
      return mergeLongs(type);
    }
    int[] sources = new int[size]; // where each value stands once the parts are laid end to end
    int used = 0;
    for (Part part : parts) {
      for (int i = 0, step = part.step(); i < part.rows.length; i++) {
        sources[part.rows[i]] = used + i * step;
      }
      used += part.values.size();
    }
    return Vectors.concat(type, parts.stream().map(Part::values).toList()).gather(sources);
  }

  private Vector mergeLongs(Type type) {
    long[] merged = new long[size];
    boolean[] nulls = null;
    for (Part part : parts) {
      int[] rows = part.rows;
      int step = part.step();
      long[] values = ((LongVector) part.values).values();
      for (int i = 0; i < rows.length; i++) {
        merged[rows[i]] = values[i * step];
      }
      nulls = nulls == null && part.values.nulls() != null ? new boolean[size] : nulls;
      for (int i = 0; nulls != null && i < rows.length; i++) {
        nulls[rows[i]] = part.values.isNull(i * step);
      }
    }
    boolean anyNull = nulls != null && Positions.where(nulls, true).length > 0;
    return new LongVector(type, merged, anyNull ? nulls : null);
  }
}
