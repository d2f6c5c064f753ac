package planwalk.executor.table;

import java.util.Arrays;

/**
 * Longs stored as offsets from the least of them, in the narrowest array that holds their range.
 * Most real columns shrink to a half, a quarter or an eighth.
 */
sealed interface PackedLongs {
  /** The {@code count} values from {@code from} on. */
  long[] range(int from, int count);

  /** The values at {@code from + rows[i]}. */
  long[] gather(int from, int[] rows);

  static PackedLongs of(long[] values) {
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (long value : values) {
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    int bits = Long.SIZE - Long.numberOfLeadingZeros(greatest - least);
    if (bits < Byte.SIZE) {
      byte[] offsets = new byte[values.length];
      for (int i = 0; i < values.length; i++) {
        offsets[i] = (byte) (values[i] - least);
      }
      return new Bytes(least, offsets);
    }
    if (bits <= Character.SIZE) {
      char[] offsets = new char[values.length];
      for (int i = 0; i < values.length; i++) {
        offsets[i] = (char) (values[i] - least);
      }
      return new Chars(least, offsets);
    }
    if (bits < Integer.SIZE) {
      int[] offsets = new int[values.length];
      for (int i = 0; i < values.length; i++) {
        offsets[i] = (int) (values[i] - least);
      }
      return new Ints(least, offsets);
    }
    return new Longs(values);
  }

  record Bytes(long least, byte[] offsets) implements PackedLongs {
    @Override
    public long[] range(int from, int count) {
      long[] values = new long[count];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + i];
      }
      return values;
    }

    @Override
    public long[] gather(int from, int[] rows) {
      long[] values = new long[rows.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + rows[i]];
      }
      return values;
    }
  }

  record Chars(long least, char[] offsets) implements PackedLongs {
    @Override
    public long[] range(int from, int count) {
      long[] values = new long[count];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + i];
      }
      return values;
    }

    @Override
    public long[] gather(int from, int[] rows) {
      long[] values = new long[rows.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + rows[i]];
      }
      return values;
    }
  }

  record Ints(long least, int[] offsets) implements PackedLongs {
    @Override
    public long[] range(int from, int count) {
      long[] values = new long[count];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + i];
      }
      return values;
    }

    @Override
    public long[] gather(int from, int[] rows) {
      long[] values = new long[rows.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = least + offsets[from + rows[i]];
      }
      return values;
    }
  }

  record Longs(long[] all) implements PackedLongs {
    @Override
    public long[] range(int from, int count) {
      return Arrays.copyOfRange(all, from, from + count);
    }

    @Override
    public long[] gather(int from, int[] rows) {
      long[] values = new long[rows.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = all[from + rows[i]];
      }
      return values;
    }
  }
}
