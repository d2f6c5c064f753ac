package planwalk.executor.page;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** Turns values into 64-bit codes. Values that SQL calls equal get the same code. */
public final class Hashing {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashing() {}

  /** Folds one more value into a hash, so that every bit of each moves every bit of the result. */
  public static long combine(long hash, long value) {
    long mixed = (hash * 0xD6E8FEB86659FD93L + value) * GOLDEN_RATIO;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  /** Picks one of {@code 2^bits} slots. Regular keys, such as 1, 2, 3, spread very evenly. */
  public static int slot(long code, int bits) {
    return (int) ((code * GOLDEN_RATIO) >>> (Long.SIZE - bits));
  }

  /** A code for each row, which means nothing under a NULL. A long is its own code. */
  public static long[] codes(Vector vector) {
    return switch (vector) {
      case LongVector longs -> longs.values();
      case DoubleVector doubles -> codes(doubles.values());
      case TextVector text when text.isDictionary() ->
          Positions.gather(codes(text.heap(), Positions.all(text.heap().size())), text.ids());
      case TextVector text -> codes(text.heap(), text.ids());
      case ObjectVector objects -> {
        long[] codes = new long[objects.size()];
        for (int i = 0; i < codes.length; i++) {
          codes[i] = code(objects.get(i), objects.type());
        }
        yield codes;
      }
    };
  }

  private static long[] codes(double[] values) {
    long[] codes = new long[values.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = Double.doubleToLongBits(values[i] + 0.0); // the sum turns -0 into 0
    }
    return codes;
  }

  private static long[] codes(TextHeap heap, int[] ids) {

    long[] codes = new long[ids.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = heap.hash(ids[i]);
    }
    return codes;
  }

  private static long code(@Nullable Object value, Type type) {
    return switch (value) {
      case null -> 0;
      // The same decimal may arrive as a long on another page.
      case BigDecimal decimal when type.isFixedDecimal() && Values.fitsLong(decimal) ->
          Values.toLong(decimal);
      case BigDecimal decimal -> decimal.stripTrailingZeros().hashCode();
      case Interval interval -> combine(interval.wholeDays(), interval.microsOfDay());
      default -> throw new IllegalArgumentException("not stored as an object: " + value);
    };
  }

  /** A code for each row of some key columns. With one column of longs, it is the value itself. */
  public static long[] codes(Page keys) {
    long[] codes = keys.width() == 0 ? new long[keys.size()] : codesWithNulls(keys.column(0));
    for (int i = 1; i < keys.width(); i++) {
      codes = combine(codes, codesWithNulls(keys.column(i)));
    }
    return codes;
  }

  /** The same for any number of rows, a stretch at a time. */
  public static long[] codes(Page keys, Jobs jobs) {
    if (keys.size() <= Jobs.STRETCH_ROWS) {
      return codes(keys);
    }
    long[] codes = new long[keys.size()];
    jobs.forStretches(
        codes.length,
        (from, count) -> System.arraycopy(codes(keys.slice(from, count)), 0, codes, from, count));
    return codes;
  }

  public static long[] combine(long[] a, long[] b) {
    long[] combined = new long[a.length];
    for (int row = 0; row < combined.length; row++) {
      combined[row] = combine(a[row], b[row]);
    }
    return combined;
  }

  /** NULL has code 0, for the keys to which it equals itself. */
  public static long[] codesWithNulls(Vector column) {
    long[] codes = codes(column);
    boolean[] nulls = column.nulls();
    if (nulls != null) {
      codes = codes.clone();
      for (int row : Positions.where(nulls, true)) {
        codes[row] = 0;
      }
    }
    return codes;
  }
}
