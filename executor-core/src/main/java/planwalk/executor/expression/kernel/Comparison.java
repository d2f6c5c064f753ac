package planwalk.executor.expression.kernel;

import java.math.BigDecimal;
import java.math.RoundingMode;
import planwalk.executor.function.Function;
import planwalk.executor.order.OrderCodes;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Values;

/** One of the six comparisons, of two values of one kind. Decimals may differ in scale. */
record Comparison(Function operator) implements Kernel.Test {
  @Override
  public int[] matches(Operands operands) {
    Vector left = operands.get(0);
    Vector right = operands.get(1);
    if (left.size() < right.size()) {
      return new Comparison(operator.flipped()).matches(new Operands(operands.size(), right, left));
    }
    if (left instanceof DoubleVector && right instanceof DoubleVector) {
      return compareLongs(OrderCodes.of(left), OrderCodes.of(right));
    }
    if (operands.areLongs() && left.type().scale() == right.type().scale()) {
      return compareLongs(operands.longs(0), operands.longs(1));
    }
    if (left instanceof LongVector decimals && operands.isConstant(1)) {
      BigDecimal bound = ((BigDecimal) operands.constant(1)).movePointRight(left.type().scale());
      BigDecimal floor = bound.setScale(0, RoundingMode.FLOOR);
      BigDecimal ceiling = bound.setScale(0, RoundingMode.CEILING);
      if (Values.fitsLong(floor) && Values.fitsLong(ceiling)) {
        return compareWithBound(decimals.values(), floor.longValue(), ceiling.longValue());
      }
    }
    return left instanceof TextVector ? compareText(operands) : compareBoxed(operands);
  }

  private int[] compareLongs(long[] a, long[] b) {
    if (b.length == 1) {
      return compareWithBound(a, b[0], b[0]);
    }
    return switch (operator) {
      case LESS -> LongComparisons.less(a, b, false);
      case GREATER_OR_EQUAL -> LongComparisons.less(a, b, true);
      case GREATER -> LongComparisons.less(b, a, false);
      case LESS_OR_EQUAL -> LongComparisons.less(b, a, true);
      default -> LongComparisons.equal(a, b, operator == Function.NOT_EQUAL);
    };
  }

  /** The bound lies between these two, which are the same unless it has a finer scale. */
  private int[] compareWithBound(long[] values, long floor, long ceiling) {
    boolean unequal = operator == Function.NOT_EQUAL;
    return switch (operator) {
      case LESS_OR_EQUAL -> LongComparisons.between(values, Long.MIN_VALUE, floor, false);
      case GREATER -> LongComparisons.between(values, Long.MIN_VALUE, floor, true);
      case GREATER_OR_EQUAL -> LongComparisons.between(values, ceiling, Long.MAX_VALUE, false);
      case LESS -> LongComparisons.between(values, ceiling, Long.MAX_VALUE, true);
      default ->
          floor == ceiling
              ? LongComparisons.equal(values, floor, unequal)
              : Positions.range(0, unequal ? values.length : 0);
    };
  }

  private int[] compareText(Operands operands) {
    TextHeap left = operands.text(0).heap();
    TextHeap right = operands.text(1).heap();
    int[] leftIds = operands.text(0).ids();
    int[] rightIds = operands.text(1).ids();
    int step = operands.step(1);
    boolean ordered = operator != Function.EQUAL && operator != Function.NOT_EQUAL;
    long[] order = new long[leftIds.length];
    for (int row = 0; row < order.length; row++) {
      int a = leftIds[row];
      int b = rightIds[row * step];
      order[row] = ordered || left.length(a) == right.length(b) ? left.compare(a, right, b) : 1;
    }
    return compareWithBound(order, 0, 0);
  }

  private int[] compareBoxed(Operands operands) {
    long[] order = new long[operands.size()];
    for (int row = 0; row < order.length; row++) {
      Object a = operands.get(0).get(row);
      Object b = operands.get(1).get(row * operands.step(1));
      order[row] = a == null || b == null ? 0 : Values.compare(a, b);
    }
    return compareWithBound(order, 0, 0);
  }
}
