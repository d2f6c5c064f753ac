package planwalk.executor.numbering;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;

/** Makes one long of each row's key codes. */
sealed interface Packing {
  /** The longs, or null if some code does not fit. */
  long @Nullable [] pack(List<Codes> columns);

  /** One column with no NULL. */
  record Single() implements Packing {
    @Override
    public long @Nullable [] pack(List<Codes> columns) {
      return columns.size() == 1 && columns.getFirst().nulls() == null
          ? columns.getFirst().values()
          : null;
    }
  }

  /** Keys too wide for a long. Two of them may share a hash, so the reader must check. */
  record Hashed(long seed) implements Packing {
    @Override
    public long[] pack(List<Codes> columns) {
      long[] hashes = new long[columns.getFirst().size()];
      for (Codes column : columns) {
        long[] values = column.values();
        for (int row = 0; row < hashes.length; row++) {
          hashes[row] =
              column.isNull(row)
                  ? ~Hashing.combine(hashes[row] + seed, seed)
                  : Hashing.combine(hashes[row] + seed, values[row]);
        }
      }
      return hashes;
    }
  }

  /** Each column is a digit of one number, and has as many values as its range and NULL need. */
  record Digits(List<Digit> digits) implements Packing {
    @Override
    public long @Nullable [] pack(List<Codes> columns) {
      long[] packed = new long[columns.getFirst().size()];
      for (Digit digit : digits) {
        if (!digit.append(columns.get(digit.column), packed)) {
          return null;
        }
      }
      return packed;
    }
  }

  /** The codes from {@code least} on. NULL, if it is allowed, is the value after them. */
  record Digit(int column, long least, long count, boolean nullable) {
    private static final double MOST_VALUES = 0x1p60;

    /**
     * Null if the range is too wide. The margin is a share of it, for codes that are yet to come.
     */
    static @Nullable Digit covering(int column, List<Codes> parts, double margin) {
      long least = Long.MAX_VALUE;
      long greatest = Long.MIN_VALUE;
      boolean nullable = false;
      for (Codes part : parts) {
        nullable |= part.nulls() != null;
        for (int row = 0; row < part.size(); row++) {
          if (!part.isNull(row)) {
            least = Math.min(least, part.values()[row]);
            greatest = Math.max(greatest, part.values()[row]);
          }
        }
      }
      if (least > greatest) {
        return new Digit(column, 0, 1, nullable);
      }
      if (((double) greatest - least + 1) * (1 + 2 * margin) > MOST_VALUES) {
        return null;
      }
      long count = greatest - least + 1;
      long more = (long) (count * margin);
      long below = least < 0 ? more : Math.min(more, least);
      return new Digit(column, least - below, below + count + more, nullable);
    }

    long radix() {
      return count + (nullable ? 1 : 0);
    }

    boolean append(Codes codes, long[] packed) {
      long[] values = codes.values();
      long radix = radix();
      long outside = 0;
      if (codes.nulls() == null) {
        for (int row = 0; row < packed.length; row++) {
          long digit = values[row] - least;
          outside |= digit | (count - 1 - digit);
          packed[row] = packed[row] * radix + digit;
        }
        return outside >= 0;
      }
      for (int row = 0; row < packed.length; row++) {
        long digit = codes.isNull(row) ? 0 : values[row] - least;
        outside |= digit | (count - 1 - digit);
        packed[row] = packed[row] * radix + (codes.isNull(row) ? count : digit);
      }
      return nullable && outside >= 0;
    }
  }

  /** A packing for the groups so far and a page, after this many that proved too tight. */
  static Packing covering(List<Codes> groups, List<Codes> page, int attempts) {
    List<Digit> digits = new ArrayList<>();
    double values = 1;
    for (int i = 0; i < page.size(); i++) {
      Digit digit =
          Digit.covering(i, List.of(groups.get(i), page.get(i)), Math.scalb(1.0, attempts - 5));
      if (digit == null) {
        return new Hashed(attempts);
      }
      values *= digit.radix();
      digits.add(digit);
    }
    if (values > Digit.MOST_VALUES) {
      return new Hashed(attempts);
    }
    // The leading digit can have all the room that is left, and the widest is likeliest to need it.
    digits.sort(Comparator.comparingLong(Digit::count).reversed());
    Digit top = digits.getFirst();
    long more = top.nullable ? 0 : (long) (Digit.MOST_VALUES / values * top.count) / 2;
    digits.set(0, new Digit(top.column, top.least - more, top.count + 2 * more, top.nullable));
    return new Digits(digits);
  }
}
