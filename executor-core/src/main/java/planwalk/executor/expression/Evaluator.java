package planwalk.executor.expression;

import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.kernel.Booleans;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** A {@link Scalar} made ready to run. Any number of threads may share one. */
public interface Evaluator {
  /** The expression's value for each row. */
  Vector evaluate(Page page);

  /** The positions of the rows for which this condition is TRUE, in order. */
  default int[] select(Page page) {
    return Booleans.where(evaluate(page), true);
  }

  static Evaluator of(Scalar scalar, Bindings bindings) {
    Evaluator root = new Compiler(bindings).compile(scalar);
    // With no rows nothing is evaluated, so not even a constant can fail.
    return new Evaluator() {
      @Override
      public Vector evaluate(Page page) {
        return page.size() == 0 ? Vector.of(scalar.type()) : root.evaluate(page);
      }

      @Override
      public int[] select(Page page) {
        return page.size() == 0 ? new int[0] : root.select(page);
      }
    };
  }

  /** The boxed value of an expression that reads no column and no parameter. */
  static @Nullable Object valueOf(Scalar constant) {
    return of(constant, new Bindings()).evaluate(Page.ONE_EMPTY_ROW).get(0);
  }
}
