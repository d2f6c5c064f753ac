package planwalk.executor.expression;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.expression.kernel.Kernel;
import planwalk.executor.expression.kernel.Operands;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** A call that evaluates all its operands for all rows, and hands them to a kernel. */
record KernelCall(Kernel kernel, List<Evaluator> operands, Span span) implements Evaluator {
  @Override
  public Vector evaluate(Page page) {
    try {
      return kernel.apply(evaluateOperands(page));
    } catch (SqlException error) {
      throw error.at(span);
    }
  }

  @Override
  public int[] select(Page page) {
    try {
      return kernel.select(evaluateOperands(page));
    } catch (SqlException error) {
      throw error.at(span);
    }
  }

  private Operands evaluateOperands(Page page) {
    Vector[] vectors = new Vector[operands.size()];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = Uniform.compact(operands.get(i), page);
    }
    return new Operands(page.size(), vectors);
  }
}
