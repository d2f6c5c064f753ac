package planwalk.executor.join.hash;

import java.util.function.LongPredicate;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.page.Hashing;
import planwalk.executor.spill.Spread;

/** How a hash table finds a key's slot. */
sealed interface Slots {
  int count();

  /** The slot for each code. */
  int[] of(long[] codes);

  String formula();

  /** A dense table can need more bytes than a hashed one, and asks {@code tryGrow} for them. */
  static Slots forRows(KeyedRows rows, Spread spread, boolean shortcuts, LongPredicate tryGrow) {
    if (spread.modulo()) {
      // Few slots for the rows, so that there are chains to see.
      return new Modulo(spread, Math.max(4, Integer.highestOneBit(rows.size())));
    }
    int bits = Math.clamp(Integer.SIZE + 1 - Integer.numberOfLeadingZeros(rows.size()), 2, 30);
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int row = 0; shortcuts && rows.exact() && row < rows.size(); row++) {
      if (!rows.hasNullKey(row)) {
        least = Math.min(least, rows.codes()[row]);
        greatest = Math.max(greatest, rows.codes()[row]);
      }
    }
    long range = greatest - least;
    boolean dense = least <= greatest && range >= 0 && range < Math.min(4L << bits, 1 << 30);
    dense = dense && tryGrow.test(Integer.BYTES * Math.max(0, range - (1L << bits)));
    return dense ? new Dense(least, (int) range + 2) : new Mixed(bits);
  }

  record Mixed(int bits) implements Slots {
    @Override
    public int count() {
      return 1 << bits;
    }

    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = Hashing.slot(codes[i], bits);
      }
      return slots;
    }

    @Override
    public String formula() {
      return "hash(key) mod " + count();
    }
  }

  record Modulo(Spread spread, int count) implements Slots {
    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        slots[i] = spread.pick(codes[i], count);
      }
      return slots;
    }

    @Override
    public String formula() {
      return spread.formula(count);
    }
  }

  /** Keys that lie close together each get a slot. The last slot, always empty, is for the rest. */
  record Dense(long least, int count) implements Slots {
    @Override
    public int[] of(long[] codes) {
      int[] slots = new int[codes.length];
      for (int i = 0; i < slots.length; i++) {
        long offset = codes[i] - least;
        slots[i] = offset >= 0 && offset < count ? (int) offset : count - 1;
      }
      return slots;
    }

    @Override
    public String formula() {
      return least == 0
          ? "key"
          : "key " + (least > 0 ? "− " : "+ ") + Long.toUnsignedString(Math.abs(least));
    }
  }
}
