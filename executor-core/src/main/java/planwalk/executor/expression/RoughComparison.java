package planwalk.executor.expression;

import java.util.List;
import planwalk.executor.expression.Scalar.Call;
import planwalk.executor.expression.kernel.RoughDecimals;
import planwalk.executor.function.Function;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/**
 * Compares products and quotients of decimals, such as {@code price > 1.5 * average}. Exact digits
 * are slow to work out, and doubles settle nearly every row. Only the rows that come out close, or
 * that might raise an error, are done exactly.
 */
record RoughComparison(Function operator, Term left, Term right, Evaluator exact)
    implements Evaluator {
  /** Far more than the rounding of a few doubles and of quotients with 16 digits can add up to. */
  private static final double MARGIN = 1e-9;

  /** With at most eight factors a side, no double can overflow or lose digits to underflow. */
  private static final int DEEPEST = 3;

  /** A decimal's rough value, which is NaN where nothing is known. */
  interface Term {
    DoubleVector of(Page page);
  }

  /** The comparison as such a one if it has an unbounded decimal that varies. */
  static Evaluator recognize(Call comparison, List<Evaluator> operands, Evaluator exact) {
    List<Scalar> sides = comparison.arguments();
    boolean isBoxed =
        isBoxed(sides.get(0), operands.get(0)) || isBoxed(sides.get(1), operands.get(1));
    return isBoxed && !comparison.hasVolatileCall()
        ? new RoughComparison(
            comparison.function(),
            term(sides.get(0), operands.get(0), DEEPEST),
            term(sides.get(1), operands.get(1), DEEPEST),
            exact)
        : exact;
  }

  private static boolean isBoxed(Scalar side, Evaluator evaluator) {
    return side.type().equals(Type.NUMERIC) && !(evaluator instanceof Uniform);
  }

  private static Term term(Scalar scalar, Evaluator evaluator, int depth) {
    if (scalar instanceof Call(Function function, List<Scalar> arguments, Type type, _)
        && type.equals(Type.NUMERIC)
        && evaluator instanceof KernelCall(_, List<Evaluator> operands, _)
        && arguments.stream().allMatch(it -> it.type().isNumber() && !it.type().isFloat())) {
      if (function == Function.CAST) {
        return term(arguments.getFirst(), operands.getFirst(), depth);
      }
      if (depth > 0 && (function == Function.MULTIPLY || function == Function.DIVIDE)) {
        Term a = term(arguments.get(0), operands.get(0), depth - 1);
        Term b = term(arguments.get(1), operands.get(1), depth - 1);
        return page -> RoughDecimals.combine(a.of(page), b.of(page), function == Function.DIVIDE);
      }
    }
    return page -> RoughDecimals.of(Uniform.compact(evaluator, page), page.size());
  }

  @Override
  public Vector evaluate(Page page) {
    DoubleVector a = left.of(page);
    DoubleVector b = right.of(page);
    boolean[] nulls = Nulls.either(a.nulls(), b.nulls());
    long ifLess = holdsIfLess(operator) ? 1 : 0;
    long ifGreater = holdsIfLess(operator.flipped()) ? 1 : 0;
    long[] truths = new long[page.size()];
    int[] close = new int[truths.length];
    int count = 0;
    for (int row = 0; row < truths.length; row++) {
      double x = a.values()[row];
      double y = b.values()[row];
      truths[row] = x < y ? ifLess : ifGreater;
      if (!(Math.abs(x - y) > MARGIN * Math.abs(x))) {
        close[count++] = row;
      }
    }
    if (count > 0) {
      int[] rows = Positions.trim(close, count);
      long[] settled = ((LongVector) exact.evaluate(page.select(rows))).values();
      for (int i = 0; i < count; i++) {
        truths[rows[i]] = settled[i];
      }
    }
    return new LongVector(Type.BOOLEAN, truths, nulls);
  }

  private static boolean holdsIfLess(Function operator) {
    return operator == Function.LESS
        || operator == Function.LESS_OR_EQUAL
        || operator == Function.NOT_EQUAL;
  }
}
