package planwalk.executor.table;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/**
 * Which worker a key belongs to. Tables and exchanges ask the same question here, so rows that are
 * placed on a key meet the rows that are sent by it.
 *
 * <p>Equal integers and decimals go to the same worker whatever their types, as do equal texts and
 * equal floats. A NULL counts as the number 0.
 *
 * @param modulo whether a key that is one whole number is divided, and not scrambled
 */
public record Sharding(int workers, boolean modulo) {
  /** Unlike those of the splits inside a worker, whose keys all agree on this hash. */
  private static final long SEED = 0;

  /** The worker for each row of some key columns. */
  public int[] workersOf(Page keys) {
    int[] targets = new int[keys.size()];
    long[] codes = keys.width() == 0 ? new long[keys.size()] : codes(keys.column(0));
    for (int i = 1; i < keys.width(); i++) {
      codes = Hashing.combine(codes, codes(keys.column(i)));
    }
    boolean divide = divides(keys.types());
    for (int row = 0; row < targets.length; row++) {
      targets[row] =
          divide ? Math.floorMod(codes[row], workers) : scale(Hashing.combine(SEED, codes[row]));
    }
    return targets;
  }

  /** Such as {@code key mod 3}. */
  public String formula(List<Type> keyTypes) {
    return (divides(keyTypes) && keyTypes.getFirst().isInteger() ? "key" : "hash(key)")
        + " mod "
        + workers;
  }

  private boolean divides(List<Type> keyTypes) {
    return modulo && keyTypes.size() == 1 && isExact(keyTypes.getFirst());
  }

  private int scale(long hash) {
    return (int) (hash >>> (Integer.SIZE + 1)) % workers;
  }

  private static boolean isExact(Type type) {
    return type.isInteger() || type.kind() == Type.Kind.DECIMAL;
  }

  private static long[] codes(Vector column) {
    if (column.type().kind() != Type.Kind.DECIMAL) {
      return Hashing.codesWithNulls(column);
    }
    long[] codes = new long[column.size()];
    Arrays.setAll(codes, row -> column.get(row) instanceof BigDecimal value ? code(value) : 0);
    return codes;
  }

  /** A whole number is its own code, as it would be in an integer column. */
  private static long code(BigDecimal value) {
    BigDecimal plain = value.stripTrailingZeros();
    return plain.scale() <= 0
        ? plain.longValue()
        : Hashing.combine(plain.scale(), plain.unscaledValue().longValue());
  }
}
