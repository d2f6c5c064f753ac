package planwalk.executor.expression;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.expression.Scalar.Call;
import planwalk.executor.expression.Scalar.Input;
import planwalk.executor.expression.kernel.Selections;
import planwalk.executor.function.Function;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/**
 * A condition that keeps a column between two constants, both included. Scans spend most of their
 * time on these, and one pass for both ends takes under half as long as one for each.
 *
 * @param asWritten the same condition, for all but filtering a column of longs
 */
record ColumnRange(int column, long low, long high, Evaluator asWritten) implements Evaluator {
  @Override
  public Vector evaluate(Page page) {
    return asWritten.evaluate(page);
  }

  @Override
  public int[] select(Page page) {
    PackedColumn packed = page.packed(column);
    if (packed != null) {
      return packed.between(low, high);
    }
    return page.column(column) instanceof LongVector values
        ? Selections.between(values, low, high)
        : asWritten.select(page);
  }

  /** The comparison as a range if it is one, and otherwise as written. */
  static Evaluator recognize(Call comparison, Evaluator right, Evaluator asWritten) {
    Scalar left = comparison.arguments().getFirst();
    if (!(right instanceof Uniform.Fixed(LongVector bound))
        || bound.isNull(0)
        || bound.type().scale() != left.type().scale()) {
      return asWritten;
    }
    // A date plus an interval is a timestamp, so dates are often compared as timestamps.
    long unit = 1;
    if (left instanceof Call(var function, var arguments, var type, _)
        && function == Function.CAST
        && type.equals(Type.TIMESTAMP)
        && arguments.getFirst().type().equals(Type.DATE)) {
      left = arguments.getFirst();
      unit = Interval.MICROS_PER_DAY;
    }
    long floor = Math.floorDiv(bound.values()[0], unit);
    long ceiling = Math.ceilDiv(bound.values()[0], unit);
    if (!(left instanceof Input(int column, _))
        || floor == Long.MAX_VALUE
        || ceiling == Long.MIN_VALUE) {
      return asWritten;
    }
    return switch (comparison.function()) {
      case EQUAL -> new ColumnRange(column, ceiling, floor, asWritten);
      case LESS -> new ColumnRange(column, Long.MIN_VALUE, ceiling - 1, asWritten);
      case LESS_OR_EQUAL -> new ColumnRange(column, Long.MIN_VALUE, floor, asWritten);
      case GREATER -> new ColumnRange(column, floor + 1, Long.MAX_VALUE, asWritten);
      case GREATER_OR_EQUAL -> new ColumnRange(column, ceiling, Long.MAX_VALUE, asWritten);
      default -> asWritten;
    };
  }

  /** The same conjuncts, with each neighbouring pair of bounds on one column made one range. */
  static List<Evaluator> fuse(List<Evaluator> conjuncts) {
    List<Evaluator> fused = new ArrayList<>();
    for (int i = 0; i < conjuncts.size(); i++) {
      if (i + 1 < conjuncts.size()
          && conjuncts.get(i) instanceof ColumnRange first
          && conjuncts.get(i + 1) instanceof ColumnRange second
          && first.column == second.column) {
        fused.add(first.and(second));
        i++;
      } else {
        fused.add(conjuncts.get(i));
      }
    }
    return fused;
  }

  private ColumnRange and(ColumnRange other) {
    Evaluator both = new Connective.And(List.of(asWritten, other.asWritten));
    return new ColumnRange(column, Math.max(low, other.low), Math.min(high, other.high), both);
  }
}
