package planwalk.planner.inspect;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;

/** Says when the rows of two runs are the same. */
public final class RowKeys {
  /** A sum of floats depends in its last digits on the order of the rows. */
  private static final MathContext FLOAT_DIGITS = new MathContext(10);

  private RowKeys() {}

  /** Equal for equal rows. Each value comes with its length, so no text can pose as two. */
  public static String of(Result result, int row) {
    return of(result.row(row));
  }

  public static String of(List<@Nullable Object> row) {
    StringBuilder key = new StringBuilder();
    for (Object value : row) {
      String text = value == null ? "" : text(value);
      key.append(value == null ? -1 : text.length()).append(':').append(text);
    }
    return key.toString();
  }

  private static String text(Object value) {
    return switch (value) {
      case BigDecimal decimal -> decimal.stripTrailingZeros().toString();
      case Double number when Double.isFinite(number) -> text(new BigDecimal(number, FLOAT_DIGITS));
      default -> value.toString();
    };
  }

  /** The sum of the rows' hashes, which stands in for a result too large to keep for each step. */
  public static BigInteger digest(Result result) {
    BigInteger sum = BigInteger.ZERO;
    for (int row = 0; row < result.rowCount(); row++) {
      UUID hash = UUID.nameUUIDFromBytes(of(result, row).getBytes(StandardCharsets.UTF_8));
      sum = sum.add(BigInteger.valueOf(hash.getLeastSignificantBits()));
    }
    return sum;
  }
}
