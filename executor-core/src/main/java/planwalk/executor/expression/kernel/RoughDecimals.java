package planwalk.executor.expression.kernel;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** Decimals as doubles that are good to about 15 digits. NaN stands for any that may not be. */
public final class RoughDecimals {
  private static final int MOST_PLACES = 36;
  private static final double GREATEST = 1e36;
  private static final double[] PLACE_VALUES =
      IntStream.rangeClosed(0, MOST_PLACES).mapToDouble(places -> Math.pow(10, -places)).toArray();

  private RoughDecimals() {}

  /** A value for each of so many rows. A NULL has 1, which is safe to divide by. */
  public static DoubleVector of(Vector exact, int size) {
    double[] values = new double[exact.size()];
    if (exact instanceof LongVector longs) {
      double unit = placeValue(longs.type().scale());
      for (int row = 0; row < values.length; row++) {
        values[row] = (double) longs.values()[row] * unit;
      }
    } else {
      for (int row = 0; row < values.length; row++) {
        values[row] = exact.get(row) instanceof BigDecimal decimal ? of(decimal) : 1;
      }
    }
    boolean[] nulls = exact.nulls();
    for (int row = 0; nulls != null && row < values.length; row++) {
      values[row] = nulls[row] ? 1 : values[row];
    }
    DoubleVector rough = new DoubleVector(Type.DOUBLE, values, nulls);
    return values.length == size ? rough : rough.gather(new int[size]);
  }

  /** Products or quotients. A division by zero gives NaN. */
  public static DoubleVector combine(DoubleVector left, DoubleVector right, boolean divides) {
    double[] a = left.values();
    double[] b = right.values();
    double[] results = new double[a.length];
    for (int row = 0; row < results.length; row++) {
      results[row] = !divides ? a[row] * b[row] : b[row] == 0 ? Double.NaN : a[row] / b[row];
    }
    return new DoubleVector(Type.DOUBLE, results, Nulls.either(left.nulls(), right.nulls()));
  }

  private static double of(BigDecimal decimal) {
    double value = decimal.unscaledValue().doubleValue() * placeValue(decimal.scale());
    return Math.abs(value) <= GREATEST ? value : Double.NaN;
  }

  private static double placeValue(int places) {
    return places >= 0 && places <= MOST_PLACES ? PLACE_VALUES[places] : Double.NaN;
  }
}
