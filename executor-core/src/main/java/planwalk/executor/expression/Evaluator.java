package planwalk.executor.expression;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** A {@link Scalar} made ready to run. Any number of threads may share one. */
public interface Evaluator {
  /** The expression's value for each row. */
  Vector evaluate(Page page);

  /** The positions of the rows for which this condition is TRUE, in order. */
  int[] select(Page page);

  static Evaluator of(Scalar scalar, Bindings bindings) {
    throw new UnsupportedOperationException();
  }

  /** The boxed value of an expression that reads no column and no parameter. */
  static @Nullable Object valueOf(Scalar constant) {
    throw new UnsupportedOperationException();
  }
}
