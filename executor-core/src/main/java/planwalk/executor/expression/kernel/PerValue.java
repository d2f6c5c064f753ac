package planwalk.executor.expression.kernel;

import static planwalk.executor.type.Interval.MICROS_PER_DAY;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/**
 * Where the one operand that varies keeps to a narrow range, as dates and small numbers do, runs a
 * slow kernel once for each value in that range, and from then on looks each row's answer up.
 */
final class PerValue implements Kernel {
  private static final int WIDEST_RANGE = 1 << 15;
  private static final int FEWEST_ROWS = 64;

  /**
   * The answers for the values from {@code first} to {@code last}, and then for NULL.
   *
   * @param constants the other operands, which a dependent join may change between pages
   */
  private record Answers(List<Vector> constants, long first, long last, Vector values) {}

  private final Kernel kernel;

  /**
   * The rows done one by one since a range was last tried, which is at most what a try may cost.
   */
  private final AtomicLong credit = new AtomicLong();

  private volatile @Nullable Answers known;

  PerValue(Kernel kernel) {
    this.kernel = kernel;
  }

  @Override
  public Vector apply(Operands operands) {
    int varying = operands.size() < FEWEST_ROWS ? -1 : onlyVarying(operands);
    Vector answers =
        varying >= 0 && operands.get(varying) instanceof LongVector values
            ? lookUp(operands, varying, values)
            : null;
    return answers == null ? kernel.apply(operands) : answers;
  }

  private @Nullable Vector lookUp(Operands operands, int varying, LongVector column) {
    // A timestamp is often only a date that was cast.
    boolean inDays = column.type().kind() == Type.Kind.TIMESTAMP;
    long[] values = inDays ? DateKernels.days(column.values()) : column.values();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;
    for (int row = 0; row < values.length; row++) {
      if (!column.isNull(row)) {
        if (inDays && values[row] * MICROS_PER_DAY != column.values()[row]) {
          return null;
        }
        first = Math.min(first, values[row]);
        last = Math.max(last, values[row]);
      }
    }
    Answers answers = first > last ? null : answers(operands, varying, first, last, inDays);
    if (answers == null) {
      return null;
    }
    int[] places = new int[values.length];
    int placeOfNull = answers.values.size() - 1;
    for (int row = 0; row < places.length; row++) {
      places[row] = column.isNull(row) ? placeOfNull : (int) (values[row] - answers.first);
    }
    return answers.values.gather(places);
  }

  private @Nullable Answers answers(
      Operands operands, int varying, long low, long high, boolean inDays) {
    Vector[] vectors = operands.vectors().clone();
    List<Vector> constants = Arrays.stream(vectors).filter(it -> it.size() == 1).toList();
    Answers latest = known;
    Answers before = latest != null && latest.constants.equals(constants) ? latest : null;
    long first = before == null ? low : Math.min(low, before.first);
    long last = before == null ? high : Math.max(high, before.last);
    if (before != null && first == before.first && last == before.last) {
      return before;
    }
    long range = last - first;
    if (range < 0 || range > WIDEST_RANGE || credit.addAndGet(operands.size()) < 2 * range) {
      return null;
    }
    credit.set(0);
    long[] all = new long[(int) range + 2];
    Arrays.setAll(all, i -> (first + Math.min(i, range)) * (inDays ? MICROS_PER_DAY : 1));
    boolean[] nulls = new boolean[all.length];
    nulls[all.length - 1] = true;
    vectors[varying] = new LongVector(vectors[varying].type(), all, nulls);
    try {
      Vector results = kernel.apply(new Operands(all.length, vectors));
      Answers fresh = new Answers(constants, first, last, results);
      known = fresh;
      return fresh;
    } catch (SqlException _) {
      return null; // The value that failed may be one that no row has.
    }
  }

  private static int onlyVarying(Operands operands) {
    int varying = -1;
    for (int i = 0; i < operands.count(); i++) {
      if (!operands.isConstant(i)) {
        if (varying >= 0) {
          return -1;
        }
        varying = i;
      }
    }
    return varying;
  }
}
