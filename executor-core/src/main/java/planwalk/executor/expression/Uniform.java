package planwalk.executor.expression;

import planwalk.executor.expression.kernel.Booleans;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;

/** An expression that is the same for every row of a page, and so is computed for only one. */
sealed interface Uniform extends Evaluator {

  /** The value, as a vector of one row. */
  Vector value();

  /** A value that never changes. */
  record Fixed(Vector value) implements Uniform {}

  /** A value that reads a parameter, or that fails and must do so only if a row reaches it. */
  record Deferred(Evaluator evaluator) implements Uniform {
    @Override
    public Vector value() {
      return evaluator.evaluate(Page.ONE_EMPTY_ROW);
    }
  }

  /** A vector with a value for each row, or with just one if all rows share it. */
  static Vector compact(Evaluator evaluator, Page page) {
    return evaluator instanceof Uniform uniform ? uniform.value() : evaluator.evaluate(page);
  }

  @Override
  default Vector evaluate(Page page) {
    return value().gather(new int[page.size()]);
  }

  @Override
  default int[] select(Page page) {
    return Positions.range(0, Booleans.where(value(), true).length * page.size());
  }
}
