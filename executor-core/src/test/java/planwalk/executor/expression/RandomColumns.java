package planwalk.executor.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Random;
import java.util.stream.Collectors;
import planwalk.executor.function.Integers;
import planwalk.executor.function.time.Dates;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/** Makes columns full of what breaks kernels: ties, extremes, NULLs and rubbish beneath them. */
record RandomColumns(Random random) {
  private static final double[] DOUBLES = {
    0.0, -0.0, 1e308, -1e308, 1e-320, 3e38, 1e-44, Double.NaN, 1 / 0.0, -1 / 0.0
  };
  private static final String[] CHARACTERS = {"a", "a", "b", "%", "_", "é", "\uFFFD", "😀", "1"};

  Vector column(Type type, int size) {
    boolean extreme = random.nextInt(4) == 0;
    boolean withNulls = random.nextBoolean();
    // Rows drawn from a few values make ties, and make text a dictionary.
    Object[] pool = new Object[random.nextBoolean() ? 4 : 2 * size];
    for (int i = 0; i < pool.length; i++) {
      pool[i] =
          withNulls && random.nextInt(5) == 0 ? null : value(type, extreme && random.nextBoolean());
    }
    Vector column = Vector.of(type, pool).gather(random.ints(size, 0, pool.length).toArray());
    for (int row = 0; row < size; row++) {
      if (column.isNull(row) && column instanceof LongVector longs && random.nextInt(8) == 0) {
        longs.values()[row] = random.nextLong();
      } else if (column.isNull(row) && column instanceof TextVector text) {
        text.ids()[row] = random.nextInt(pool.length);
      }
    }
    return column;
  }

  Object value(Type type, boolean extreme) {
    long small = random.nextInt(-3, 9);
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case SMALLINT, INTEGER, BIGINT ->
          extreme ? (Integers.max(type) - random.nextInt(2)) ^ -random.nextInt(2) : small;
      case DECIMAL -> decimal(type, extreme, small);
      case REAL -> (double) (float) (double) value(Type.DOUBLE, extreme);
      case DOUBLE -> extreme ? DOUBLES[random.nextInt(DOUBLES.length)] : small / 2.0;
      case TEXT, UNKNOWN ->
          random
              .ints(random.nextInt(extreme ? 30 : 4), 0, CHARACTERS.length)
              .mapToObj(i -> CHARACTERS[i])
              .collect(Collectors.joining());
      case DATE ->
          LocalDate.ofEpochDay(extreme ? random.nextLong(Dates.FIRST_DAY, Dates.LAST_DAY) : small);
      case TIMESTAMP ->
          ((LocalDate) value(Type.DATE, extreme)).atStartOfDay().plusHours(7L * random.nextInt(3));
      case INTERVAL ->
          new Interval(random.nextInt(2), extreme ? 900_000 : (int) small, small << 33);
    };
  }

  private BigDecimal decimal(Type type, boolean extreme, long small) {
    int scale = type.isFixedDecimal() ? type.scale() : random.nextInt(5);
    if (!extreme) {
      return BigDecimal.valueOf(
          small * (random.nextBoolean() ? 5 : Math.powExact(10L, scale)), scale);
    }
    int bits = Math.min(random.nextInt(50, 66), type.isFixedDecimal() ? 3 * type.precision() : 99);
    BigDecimal size = new BigDecimal(new BigInteger(bits, random), scale);
    return small < 0 ? size.negate() : size;
  }
}
