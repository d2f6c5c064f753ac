package planwalk.executor.numbering;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextDictionary;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/** Turns the values of one key column into {@link Codes}, and gives each group's value back. */
sealed interface Coder {
  long[] encode(Vector column);

  /** Notes that these rows are the first of the next groups. */
  default void began(Vector column, int[] rows) {}

  /** The values of some groups, whose codes these are. */
  Vector decode(int firstGroup, long[] codes, boolean @Nullable [] nulls);

  long bytes();

  /** Whether making a code needs no table, or one so small that it hardly counts. */
  boolean isCheap();

  static Coder of(Type type, long sparePlaces) {
    return switch (type.storage()) {
      case LONG -> type.alwaysFitsLong() ? new Whole(type) : new Other(type);
      case TEXT -> new Text(type, sparePlaces);
      case DOUBLE, OBJECT -> new Other(type);
    };
  }

  /** A long is its own code. */
  record Whole(Type type) implements Coder {
    @Override
    public long[] encode(Vector column) {
      return Hashing.codes(column);
    }

    @Override
    public Vector decode(int firstGroup, long[] codes, boolean @Nullable [] nulls) {
      return new LongVector(type, codes, nulls);
    }

    @Override
    public long bytes() {
      return 0;
    }

    @Override
    public boolean isCheap() {
      return true;
    }
  }

  /** A string's code is its number in a dictionary. */
  final class Text implements Coder {
    private static final int SMALL_DICTIONARY = 256;

    private final Type type;
    private final long sparePlaces;
    private final TextDictionary dictionary = new TextDictionary();

    /** Pages mostly share a heap with the page before, whose entries need not be hashed again. */
    private @Nullable TextHeap latest;

    /** For each entry of that heap, its number plus one, or 0. */
    private int[] known = {};

    private long rowsOfLatest;

    Text(Type type, long sparePlaces) {
      this.type = type;
      this.sparePlaces = sparePlaces;
    }

    @Override
    public long[] encode(Vector column) {
      TextVector text = (TextVector) column;
      int[] ids = text.ids();
      if (!text.heap().equals(latest)) {
        latest = text.heap();
        known = new int[0];
        rowsOfLatest = 0;
      }
      rowsOfLatest += ids.length;
      int entries = text.heap().size();
      if (known.length == 0
          && entries <= Math.max(ids.length, Math.min(sparePlaces, 16 * rowsOfLatest))) {
        known = new int[entries];
      }
      long[] codes = new long[ids.length];
      if (known.length == 0) {
        int[] numbers = dictionary.numbers(text);
        for (int row = 0; row < codes.length; row++) {
          codes[row] = numbers[row];
        }
      } else if (!recall(ids, codes)) {
        learn(text);
        recall(ids, codes);
      }
      return codes;
    }

    private boolean recall(int[] ids, long[] codes) {
      int[] numbers = known;
      int unknown = 0;
      for (int row = 0; row < codes.length; row++) {
        int number = numbers[ids[row]] - 1;
        unknown |= number;
        codes[row] = number;
      }
      return unknown >= 0;
    }

    private void learn(TextVector text) {
      int[] fresh = new int[text.size()];
      int count = 0;
      for (int id : text.ids()) {
        if (known[id] == 0) {
          known[id] = -1;
          fresh[count++] = id;
        }
      }
      int[] numbers =
          dictionary.numbers(new TextVector(type, text.heap(), Positions.trim(fresh, count), null));
      for (int i = 0; i < count; i++) {
        known[fresh[i]] = numbers[i] + 1;
      }
    }

    @Override
    public Vector decode(int firstGroup, long[] codes, boolean @Nullable [] nulls) {
      int[] ids = new int[codes.length];
      for (int i = 0; i < ids.length; i++) {
        ids[i] = (int) codes[i];
      }
      return new TextVector(type, dictionary.heap(), ids, nulls);
    }

    @Override
    public long bytes() {
      return dictionary.bytes() + (long) known.length * Integer.BYTES;
    }

    @Override
    public boolean isCheap() {
      return dictionary.heap().size() <= SMALL_DICTIONARY;
    }
  }

  /**
   * Values that can be equal and yet look different, as 1.0 and 1.00 do. A group keeps its first.
   */
  final class Other implements Coder {
    private static final int BYTES_PER_OBJECT = 96;

    private final Type type;
    private final Numbering longs = new Numbering(0, 0, 0);
    private final Map<Object, Integer> objects = new TreeMap<>(Values::compare);
    private final List<Vector> firsts = new ArrayList<>();
    private long bytesOfFirsts;

    Other(Type type) {
      this.type = type;
    }

    @Override
    public long[] encode(Vector column) {
      if (column instanceof DoubleVector) {
        return Hashing.codes(column);
      }
      long[] codes = new long[column.size()];
      int[] numbers =
          column instanceof LongVector plain ? longs.assign(plain.values()).groups() : null;
      for (int row = 0; row < codes.length; row++) {
        codes[row] = numbers != null ? numbers[row] : number(column.get(row));
      }
      return codes;
    }

    private int number(@Nullable Object value) {
      return switch (value) {
        case null -> 0;
        // The same decimal may arrive as a long on another page.
        case BigDecimal decimal when type.isFixedDecimal() && Values.fitsLong(decimal) ->
            longs.assign(new long[] {Values.toLong(decimal)}).groups()[0];
        default -> objects.computeIfAbsent(value, _ -> longs.skipNumber());
      };
    }

    @Override
    public void began(Vector column, int[] rows) {
      firsts.add(column.gather(rows));
      bytesOfFirsts += firsts.getLast().bytes();
    }

    @Override
    public Vector decode(int firstGroup, long[] codes, boolean @Nullable [] nulls) {
      return allFirsts().gather(Positions.range(firstGroup, codes.length));
    }

    private synchronized Vector allFirsts() {
      Vector all = Vectors.concat(type, firsts);
      firsts.clear();
      firsts.add(all);
      return all;
    }

    /** The first values count twice, as they are copied into one vector on the way out. */
    @Override
    public long bytes() {
      return longs.bytes() + (long) objects.size() * BYTES_PER_OBJECT + 2 * bytesOfFirsts;
    }

    @Override
    public boolean isCheap() {
      return false;
    }
  }
}
