package planwalk.executor.order;

import java.math.BigDecimal;
import java.util.Arrays;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Values;

/**
 * A long for each value, such that a smaller long means a smaller value. Equal longs may stand for
 * different values, such as two strings that start alike. Under a NULL the long means nothing.
 */
public final class OrderCodes {
  private OrderCodes() {}

  public static long[] of(Vector column) {
    return switch (column) {
      case LongVector longs -> longs.values();
      case DoubleVector doubles -> of(doubles.values());
      case TextVector text -> of(text.heap(), text.ids());
      case ObjectVector objects -> {
        long[] codes = new long[objects.size()];
        Arrays.setAll(codes, row -> of(objects, row));
        yield codes;
      }
    };
  }

  /** The same in a new array, and the other way round if the order descends. */
  public static long[] of(Vector column, boolean descending) {
    long[] ascending = of(column);
    long flip = descending ? -1 : 0;
    long[] codes = new long[ascending.length];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = ascending[row] ^ flip;
    }
    return codes;
  }

  /** Orders two entries, eight bytes at a time. Short strings gain most by that. */
  public static int compare(TextHeap aHeap, int a, TextHeap bHeap, int b) {
    for (int at = 0; ; at += Long.BYTES) {
      long x = KeyField.Bytes.eight(aHeap, a, at, KeyField.Bytes.ONE_IN_EACH);
      long y = KeyField.Bytes.eight(bHeap, b, at, KeyField.Bytes.ONE_IN_EACH);
      if (x != y || x == 0) {
        return Long.compareUnsigned(x, y);
      }
    }
  }

  /** The row with the greatest string for the direction 1, and the least for -1. None is NULL. */
  public static int extreme(TextVector text, int direction) {
    int[] ids = text.ids();
    int[] rows = Positions.range(0, ids.length);
    long[] words = new long[ids.length];
    long flip = direction > 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    int count = rows.length;
    for (int at = 0; count > 1; at += Long.BYTES) {
      long best = Long.MIN_VALUE;
      for (int i = 0; i < count; i++) {
        words[i] =
            KeyField.Bytes.eight(text.heap(), ids[rows[i]], at, KeyField.Bytes.ONE_IN_EACH) ^ flip;
        best = Math.max(best, words[i]);
      }
      int tied = 0;
      for (int i = 0; i < count; i++) {
        rows[tied] = rows[i];
        tied += words[i] == best ? 1 : 0;
      }
      count = best == flip ? 1 : tied; // strings that have all ended are equal
    }
    return rows[0];
  }

  private static long[] of(double[] values) {
    long[] codes = new long[values.length];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = of(values[row]);
    }
    return codes;
  }

  /** The first eight bytes of each string. */
  private static long[] of(TextHeap heap, int[] ids) {
    long[] codes = new long[ids.length];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = KeyField.Bytes.eight(heap, ids[row], 0, 0) ^ Long.MIN_VALUE;
    }
    return codes;
  }

  private static long of(ObjectVector column, int row) {
    return switch (column.get(row)) {
      case Interval interval -> interval.wholeDays();
      // The same decimal may arrive as a long on another page.
      case BigDecimal decimal when column.type().isFixedDecimal() ->
          Values.fitsLong(decimal)
              ? Values.toLong(decimal)
              : decimal.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
      case BigDecimal decimal -> of(decimal.doubleValue());
      case null, default -> 0;
    };
  }

  /** Only equal doubles share a code, as the two zeros do. NaN has the greatest. */
  static long of(double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits ^ (bits >> 63 >>> 1); // a negative number's bits run the wrong way
  }
}
