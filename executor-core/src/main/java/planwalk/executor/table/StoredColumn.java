package planwalk.executor.table;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.PackedLongs;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextDictionary;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Type;

/** One column of one segment, stored as compactly as cheap decoding allows. */
sealed interface StoredColumn {
  /** The {@code count} values from {@code from} on. */
  Vector range(int from, int count);

  /** The values at {@code from + rows[i]}. */
  Vector gather(int from, int[] rows);

  /** The {@code count} values from {@code from} on, if they can be searched as they lie. */
  default @Nullable PackedColumn packed(int from, int count) {
    return null;
  }

  /** The values at these positions, stored in the same way. */
  default StoredColumn pick(int[] rows) {
    return of(gather(0, rows));
  }

  static StoredColumn of(Vector vector) {
    return switch (vector) {
      case LongVector longs ->
          new Packed(longs.type(), new PackedLongs(longs.values()), longs.nulls());
      case TextVector text -> ofText(text);
      case DoubleVector _, ObjectVector _ -> new Plain(vector);
    };
  }

  private static StoredColumn ofText(TextVector text) {
    Text coded = Text.withDictionary(text);
    if (coded != null) {
      return coded;
    }
    TextHeap.Builder heap = new TextHeap.Builder(text.size());
    for (int id : text.ids()) {
      heap.add(text.heap(), id);
    }
    return new Text(text.type(), heap.buildCompact(), null, text.nulls());
  }

  private static boolean @Nullable [] nullsOf(boolean @Nullable [] nulls, int from, int count) {
    return nulls == null ? null : Arrays.copyOfRange(nulls, from, from + count);
  }

  private static boolean @Nullable [] nullsOf(boolean @Nullable [] nulls, int from, int[] rows) {
    return nulls == null ? null : Nulls.gather(nulls, shift(rows, from));
  }

  private static int[] shift(int[] rows, int by) {
    int[] shifted = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      shifted[i] = rows[i] + by;
    }
    return shifted;
  }

  record Packed(Type type, PackedLongs values, boolean @Nullable [] nulls) implements StoredColumn {
    @Override
    public Vector range(int from, int count) {
      return new LongVector(type, values.range(from, count), nullsOf(nulls, from, count));
    }

    @Override
    public Vector gather(int from, int[] rows) {
      return new LongVector(type, values.gather(from, rows), nullsOf(nulls, from, rows));
    }

    @Override
    public PackedColumn packed(int from, int count) {
      return new PackedColumn(values, null, nulls, from, count, null);
    }
  }

  /** Text with a dictionary code for each row or, without codes, a heap entry for each row. */
  record Text(Type type, TextHeap heap, @Nullable PackedLongs codes, boolean @Nullable [] nulls)
      implements StoredColumn {
    private static final int MAX_DICTIONARY = 256;
    private static final int ROWS_PER_TRY = 1024;

    /** The column with a dictionary, or null as soon as it proves too varied for one. */
    static @Nullable Text withDictionary(TextVector text) {
      TextDictionary dictionary = new TextDictionary();
      long[] codes = new long[text.size()];
      for (int at = 0; at < codes.length; ) {
        int count = Math.min(ROWS_PER_TRY, codes.length - at);
        for (int number : dictionary.numbers(text.gather(Positions.range(at, count)))) {
          codes[at++] = number;
        }
        if (dictionary.heap().size() > MAX_DICTIONARY) {
          return null;
        }
      }
      return new Text(text.type(), dictionary.heap(), new PackedLongs(codes), text.nulls());
    }

    @Override
    public Vector range(int from, int count) {
      int[] ids = codes == null ? Positions.range(from, count) : codes.intRange(from, count);
      return new TextVector(type, heap, ids, nullsOf(nulls, from, count));
    }

    @Override
    public Vector gather(int from, int[] rows) {
      int[] ids = codes == null ? shift(rows, from) : codes.intGather(from, rows);
      return new TextVector(type, heap, ids, nullsOf(nulls, from, rows));
    }

    /** The strings themselves stay where they are. */
    @Override
    public StoredColumn pick(int[] rows) {
      if (codes == null) {
        return new Plain(gather(0, rows));
      }
      return new Text(type, heap, new PackedLongs(codes.gather(0, rows)), nullsOf(nulls, 0, rows));
    }

    @Override
    public @Nullable PackedColumn packed(int from, int count) {
      return codes == null ? null : new PackedColumn(codes, heap, nulls, from, count, null);
    }
  }

  record Plain(Vector values) implements StoredColumn {
    @Override
    public Vector range(int from, int count) {
      return values.gather(Positions.range(from, count));
    }

    @Override
    public Vector gather(int from, int[] rows) {
      return values.gather(shift(rows, from));
    }
  }

  /** The numbers from {@code first} up, which take no room. */
  record Counting(int first) implements StoredColumn {
    @Override
    public Vector range(int from, int count) {
      return gather(from, Positions.range(0, count));
    }

    @Override
    public Vector gather(int from, int[] rows) {
      long[] numbers = Arrays.stream(shift(rows, first + from)).asLongStream().toArray();
      return new LongVector(Type.INTEGER, numbers, null);
    }
  }

  /**
   * The values of another column at some positions. They are packed together when first read, as a
   * scan that picked them each time would take half as long again. The collector may take that copy
   * back if the heap runs short.
   */
  final class Picked implements StoredColumn {
    private final StoredColumn all;
    private final int[] positions;
    private volatile SoftReference<@Nullable StoredColumn> copy = new SoftReference<>(null);

    Picked(StoredColumn all, int[] positions) {
      this.all = all;
      this.positions = positions;
    }

    @Override
    public Vector range(int from, int count) {
      return together().range(from, count);
    }

    @Override
    public Vector gather(int from, int[] rows) {
      return together().gather(from, rows);
    }

    @Override
    public @Nullable PackedColumn packed(int from, int count) {
      return together().packed(from, count);
    }

    private StoredColumn together() {
      StoredColumn packed = copy.get();
      if (packed == null) {
        packed = all.pick(positions);
        copy = new SoftReference<>(packed);
      }
      return packed;
    }
  }
}
