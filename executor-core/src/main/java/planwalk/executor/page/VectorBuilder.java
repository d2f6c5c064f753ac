package planwalk.executor.page;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;
import planwalk.executor.type.Type.Storage;
import planwalk.executor.type.Values;

/** Makes one vector, a value at a time. It grows as needed, and is finished once built. */
public final class VectorBuilder {
  private final Type type;
  private final TextHeap.Builder text;
  private Storage storage;
  private long[] longs = {};
  private double[] doubles = {};
  private @Nullable Object[] objects = {};
  private boolean[] nulls = {};
  private boolean anyNull;
  private int size;

  public VectorBuilder(Type type, int expectedSize) {
    this.type = type;
    this.storage = type.storage();
    this.text = new TextHeap.Builder(storage == Storage.TEXT ? expectedSize : 0);
    resize(expectedSize);
  }

  public int size() {
    return size;
  }

  /** Appends a boxed value of this builder's type. */
  public VectorBuilder append(@Nullable Object value) {
    if (value == null) {
      return appendNull();
    }
    if (type.isFixedDecimal()) {
      value = ((BigDecimal) value).setScale(type.scale());
      if (storage == Storage.LONG && !Values.fitsLong((BigDecimal) value)) {
        boxTheLongs();
      }
    }
    int row = nextRow();
    switch (storage) {
      case LONG -> longs[row] = Values.toLong(value);
      case DOUBLE -> doubles[row] = (Double) value;
      case TEXT -> text.add((String) value);
      case OBJECT -> objects[row] = value;
    }
    return this;
  }

  /** Appends a value as a {@link LongVector} would hold it. */
  public VectorBuilder appendLong(long stored) {
    if (storage != Storage.LONG) {
      return append(Values.fromLong(stored, type));
    }
    int row = nextRow();
    longs[row] = stored;
    return this;
  }

  public VectorBuilder appendDouble(double value) {
    int row = nextRow();
    doubles[row] = value;
    return this;
  }

  public VectorBuilder appendNull() {
    int row = nextRow();
    nulls[row] = true;
    anyNull = true;
    if (storage == Storage.TEXT) {
      text.endEntry();
    }
    return this;
  }

  /** Appends a row of another vector of the same type, without boxing it. */
  public VectorBuilder appendFrom(Vector source, int row) {
    if (source.isNull(row)) {
      return appendNull();
    }
    return switch (source) {
      case LongVector from -> appendLong(from.values()[row]);
      case DoubleVector from -> appendDouble(from.values()[row]);
      case ObjectVector from -> append(from.get(row));
      case TextVector from -> {
        nextRow();
        text.add(from.heap(), from.ids()[row]);
        yield this;
      }
    };
  }

  public Vector build() {
    if (size != nulls.length) {
      resize(size);
    }
    boolean[] flags = anyNull ? nulls : null;
    return switch (storage) {
      case LONG -> new LongVector(type, longs, flags);
      case DOUBLE -> new DoubleVector(type, doubles, flags);
      case TEXT -> TextVector.over(type, text.build(), flags);
      case OBJECT -> new ObjectVector(type, objects, flags);
    };
  }

  private int nextRow() {
    if (size == nulls.length) {
      resize(Math.max(8, 2 * size));
    }
    return size++;
  }

  private void resize(int capacity) {
    nulls = Arrays.copyOf(nulls, capacity);
    switch (storage) {
      case LONG -> longs = Arrays.copyOf(longs, capacity);
      case DOUBLE -> doubles = Arrays.copyOf(doubles, capacity);
      case OBJECT -> objects = Arrays.copyOf(objects, capacity);
      case TEXT -> {}
    }
  }

  private void boxTheLongs() {
    storage = Storage.OBJECT;
    objects = new Object[nulls.length];
    for (int row = 0; row < size; row++) {
      objects[row] = Values.fromLong(longs[row], type);
    }
  }
}
