package planwalk.executor.join.range;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/**
 * Gives each value a long, such that a greater value never has a smaller one. Different values may
 * share a rank, which only adds candidates.
 */
final class Ranks {
  private static final BigDecimal LEAST = BigDecimal.valueOf(Long.MIN_VALUE);
  private static final BigDecimal GREATEST = BigDecimal.valueOf(Long.MAX_VALUE);

  private Ranks() {}

  static long[] of(Vector values, boolean reversed) {
    long[] ranks = new long[values.size()];
    switch (values) {
      case LongVector it -> System.arraycopy(it.values(), 0, ranks, 0, ranks.length);
      case DoubleVector it -> Arrays.setAll(ranks, row -> ofDouble(it.values()[row]));
      case TextVector it -> Arrays.setAll(ranks, row -> ofText(it.heap(), it.ids()[row]));
      case ObjectVector it -> Arrays.setAll(ranks, row -> ofBoxed(it.get(row), it.type().scale()));
    }
    for (int row = 0; reversed && row < ranks.length; row++) {
      ranks[row] = ~ranks[row];
    }
    return ranks;
  }

  /** Adding 0 turns −0 into 0. A negative number's bits run the wrong way. */
  private static long ofDouble(double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }

  /** The first eight bytes. */
  private static long ofText(TextHeap heap, int id) {
    long word = 0;
    for (int at = heap.start(id); at < heap.start(id) + Long.BYTES; at++) {
      word = word << Byte.SIZE | (at < heap.end(id) ? Byte.toUnsignedLong(heap.bytes()[at]) : 0);
    }
    return word ^ Long.MIN_VALUE;
  }

  /** A decimal of fixed scale must rank as it would in a {@link LongVector}. Intervals all tie. */
  private static long ofBoxed(@Nullable Object value, int scale) {
    if (!(value instanceof BigDecimal decimal)) {
      return 0;
    }
    return scale < 0
        ? ofDouble(decimal.doubleValue())
        : decimal.movePointRight(scale).max(LEAST).min(GREATEST).longValue();
  }
}
