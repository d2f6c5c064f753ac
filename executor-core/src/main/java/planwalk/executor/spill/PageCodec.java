package planwalk.executor.spill;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;

/**
 * A page as bytes: the row count, whether row ids follow, and then each column as its NULL flags,
 * its layout and its values. The bytes never outlive the run, so the format has no version.
 */
final class PageCodec {
  private static final byte LONGS = 0;
  private static final byte DOUBLES = 1;
  private static final byte TEXT = 2;
  private static final byte OBJECTS = 3;

  private ByteBuffer buffer;

  private PageCodec(ByteBuffer buffer) {
    this.buffer = buffer.order(ByteOrder.nativeOrder());
  }

  static ByteBuffer encode(Page page) {
    PageCodec codec =
        new PageCodec(ByteBuffer.allocate((int) Math.min(page.bytes() + 64, 1 << 24)));
    Vector ids = page.rowIds();
    codec.room(Integer.BYTES + 1).putInt(page.size()).put(flag(ids != null));
    for (int i = 0; i < page.width(); i++) {
      codec.write(page.column(i));
    }
    if (ids != null) {
      codec.write(ids);
    }
    return codec.buffer.flip();
  }

  static Page decode(ByteBuffer bytes, List<Type> types) {
    PageCodec codec = new PageCodec(bytes);
    int size = bytes.getInt();
    boolean hasIds = bytes.get() != 0;
    List<Vector> columns = new ArrayList<>();
    for (Type type : types) {
      columns.add(codec.read(type, size));
    }
    return Page.of(size, columns).withRowIds(hasIds ? codec.read(Type.BIGINT, size) : null);
  }

  private void write(Vector vector) {
    boolean[] nulls = vector.nulls();
    room(vector.size() + 1).put(flag(nulls != null));
    for (int row = 0; nulls != null && row < nulls.length; row++) {
      buffer.put(flag(nulls[row]));
    }
    int wordBytes = vector.size() * Long.BYTES;
    switch (vector) {
      case LongVector longs -> {
        room(1 + wordBytes).put(LONGS).asLongBuffer().put(longs.values());
        skip(wordBytes);
      }
      case DoubleVector doubles -> {
        room(1 + wordBytes).put(DOUBLES).asDoubleBuffer().put(doubles.values());
        skip(wordBytes);
      }
      case TextVector text -> {
        room(1).put(TEXT);
        for (int id : text.ids()) {
          int length = text.heap().length(id);
          room(Integer.BYTES + length).putInt(length);
          buffer.put(text.heap().bytes(), text.heap().start(id), length);
        }
      }
      case ObjectVector objects -> {
        room(1).put(OBJECTS);
        for (int row = 0; row < objects.size(); row++) {
          writeObject(objects.get(row));
        }
      }
    }
  }

  private void writeObject(@Nullable Object value) {
    if (value instanceof Interval(int months, int days, long micros)) {
      room(2 * Long.BYTES).putInt(months).putInt(days).putLong(micros);
    } else if (value instanceof BigDecimal decimal) {
      byte[] digits = decimal.unscaledValue().toByteArray();
      room(2 * Integer.BYTES + digits.length).putInt(decimal.scale()).putInt(digits.length);
      buffer.put(digits);
    }
  }

  private Vector read(Type type, int size) {
    boolean[] nulls = buffer.get() != 0 ? new boolean[size] : null;
    for (int row = 0; nulls != null && row < size; row++) {
      nulls[row] = buffer.get() != 0;
    }
    return switch (buffer.get()) {
      case LONGS -> {
        long[] values = new long[size];
        buffer.asLongBuffer().get(values);
        skip(size * Long.BYTES);
        yield new LongVector(type, values, nulls);
      }
      case DOUBLES -> {
        double[] values = new double[size];
        buffer.asDoubleBuffer().get(values);
        skip(size * Double.BYTES);
        yield new DoubleVector(type, values, nulls);
      }
      case TEXT -> {
        TextHeap.Builder heap = new TextHeap.Builder(size);
        for (int row = 0; row < size; row++) {
          int length = buffer.getInt();
          heap.write(buffer.array(), buffer.position(), buffer.position() + length);
          heap.endEntry();
          skip(length);
        }
        yield TextVector.over(type, heap.build(), nulls);
      }
      default -> {
        @Nullable Object[] values = new Object[size];
        for (int row = 0; row < size; row++) {
          values[row] = nulls != null && nulls[row] ? null : readObject(type);
        }
        yield new ObjectVector(type, values, nulls);
      }
    };
  }

  private Object readObject(Type type) {
    if (type.kind() == Type.Kind.INTERVAL) {
      return new Interval(buffer.getInt(), buffer.getInt(), buffer.getLong());
    }
    int scale = buffer.getInt();
    byte[] digits = new byte[buffer.getInt()];
    buffer.get(digits);
    return new BigDecimal(new BigInteger(digits), scale);
  }

  /** The buffer, with room for this many more bytes. */
  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      int capacity = Math.max(2 * buffer.capacity(), Math.addExact(buffer.position(), bytes));
      buffer = ByteBuffer.allocate(capacity).order(buffer.order()).put(buffer.flip());
    }
    return buffer;
  }

  private void skip(int bytes) {
    buffer.position(buffer.position() + bytes);
  }

  private static byte flag(boolean set) {
    return (byte) (set ? 1 : 0);
  }
}
