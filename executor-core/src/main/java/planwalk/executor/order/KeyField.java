package planwalk.executor.order;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import planwalk.executor.order.ByteKeys.Direction;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/** A sort key as a string of bits for each row, whose order is the key's. */
sealed interface KeyField {
  /** How many of the bits from {@code offset} on to put into a word that has this much room. */
  int take(int offset, int room);

  /** Sets those bits of each of a range of words, above the lowest {@code shift}. */
  void write(long[] words, int[] rows, int from, int to, int offset, int count, int shift);

  /** Whether rows that agree with this one up to {@code offset} can still differ after it. */
  boolean goesOn(int row, int offset);

  static int bitsFor(long unsigned) {
    return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
  }

  /** A field that tells the NULLs apart, if there are any, and one for the values. */
  static List<KeyField> of(Vector column, Direction direction, Jobs jobs) {
    boolean[] nulls = column.nulls();
    if (nulls == null) {
      return List.of(ofValues(column, direction.descending(), jobs));
    }
    long[] flags = new long[nulls.length];
    int[] standIns = Positions.range(0, nulls.length);
    int known = 0;
    while (known < nulls.length - 1 && nulls[known]) {
      known++;
    }
    for (int row = 0; row < nulls.length; row++) {
      if (nulls[row]) {
        flags[row] = 1;
        standIns[row] = known; // all NULLs must tie, whatever lies under them
      }
    }
    return List.of(
        Numbers.of(flags, direction.nullsFirst(), jobs),
        ofValues(column.gather(standIns), direction.descending(), jobs));
  }

  private static KeyField ofValues(Vector column, boolean descending, Jobs jobs) {
    return switch (column) {
      case LongVector longs -> Numbers.of(longs.values(), descending, jobs);
      case DoubleVector doubles -> Numbers.of(OrderCodes.of(doubles), descending, jobs);
      case TextVector text when text.isDictionary() ->
          Numbers.of(ranks(text, jobs), descending, jobs);
      case TextVector text -> new Bytes(text.heap(), text.ids(), Bytes.ONE_IN_EACH, descending);
      case ObjectVector objects ->
          new Bytes(
              ByteKeys.encode(Page.of(objects), List.of(Direction.ASCENDING)),
              Positions.range(0, objects.size()),
              0,
              descending);
    };
  }

  /** Text with few distinct values is sorted once, as a dictionary. */
  private static long[] ranks(TextVector text, Jobs jobs) {
    TextHeap heap = text.heap();
    Page entries = Page.of(TextVector.over(text.type(), heap, null));
    int[] order = KeySorter.sort(entries, List.of(Direction.ASCENDING), jobs);
    int[] rankOf = new int[order.length];
    for (int i = 1; i < order.length; i++) {
      rankOf[order[i]] = rankOf[order[i - 1]] + (heap.same(order[i], heap, order[i - 1]) ? 0 : 1);
    }
    int[] ids = text.ids();
    long[] ranks = new long[ids.length];
    for (int row = 0; row < ranks.length; row++) {
      ranks[row] = rankOf[ids[row]];
    }
    return ranks;
  }

  /** Longs, as their distance from the first in order. That takes only the bits of their range. */
  record Numbers(long[] values, long flip, long first, int bits) implements KeyField {
    static Numbers of(long[] values, boolean descending, Jobs jobs) {
      KeyRange range = KeyRange.of(values, null, jobs);
      int bits = bitsFor(range.greatest() - range.least());
      return descending
          ? new Numbers(values, -1, ~range.greatest(), bits)
          : new Numbers(values, 0, range.least(), bits);
    }

    @Override
    public int take(int offset, int room) {
      return Math.min(bits - offset, room);
    }

    @Override
    public void write(
        long[] words, int[] rows, int from, int to, int offset, int count, int shift) {
      int later = bits - offset - count;
      long mask = (1L << count) - 1;
      for (int i = from; i < to; i++) {
        words[i] |= ((((values[rows[i]] ^ flip) - first) >>> later) & mask) << shift;
      }
    }

    @Override
    public boolean goesOn(int row, int offset) {
      return offset < bits;
    }
  }

  /**
   * Strings of bytes, padded with zeros.
   *
   * @param bias added to the bytes. UTF-8 has no 0xFF, so adding 1 frees 0 to mark the end
   */
  record Bytes(TextHeap heap, int[] ids, long bias, boolean descending) implements KeyField {
    static final long ONE_IN_EACH = 0x0101010101010101L;

    private static final VarHandle EIGHT_BYTES =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    @Override
    public int take(int offset, int room) {
      return room - room % Byte.SIZE;
    }

    @Override
    public void write(
        long[] words, int[] rows, int from, int to, int offset, int count, int shift) {
      long flip = descending ? -1 : 0;
      for (int i = from; i < to; i++) {
        long bytes = eight(heap, ids[rows[i]], offset / Byte.SIZE, bias) ^ flip;
        words[i] |= bytes >>> (Long.SIZE - count) << shift;
      }
    }

    /** Eight bytes of an entry, the first of them highest. */
    static long eight(TextHeap heap, int id, int skipped, long bias) {
      byte[] bytes = heap.bytes();
      int start = heap.start(id) + skipped;
      int length = Math.min(heap.end(id) - start, Long.BYTES);
      if (length <= 0) {
        return 0;
      }
      long word = 0;
      if (start <= bytes.length - Long.BYTES) {
        word = (long) EIGHT_BYTES.get(bytes, start);
      } else {
        for (int i = 0; i < length; i++) {
          word |= Byte.toUnsignedLong(bytes[start + i]) << (Long.SIZE - Byte.SIZE * (i + 1));
        }
      }
      long mask = -1L << (Long.SIZE - Byte.SIZE * length);
      return (word & mask) + (bias & mask);
    }

    @Override
    public boolean goesOn(int row, int offset) {
      return heap.length(ids[row]) >= offset / Byte.SIZE;
    }
  }
}
