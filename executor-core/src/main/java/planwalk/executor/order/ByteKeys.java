package planwalk.executor.order;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Interval;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;

/**
 * Turns each row of some key columns into bytes whose unsigned order is the rows' SQL order. After
 * that, sorting and merging need know nothing of types, directions or NULLs.
 *
 * <p>Each value is a tag byte and then a form in which no value is a prefix of another, so that
 * values can simply follow each other, and a descending one is its bytes inverted.
 */
public final class ByteKeys {
  /** How one column is ordered. */
  public record Direction(boolean descending, boolean nullsFirst) {
    public static final Direction ASCENDING = new Direction(false, false);
  }

  private static final int NULL_FIRST = 0x00;
  private static final int BELOW_EVERY_LONG = 0x7E;
  private static final int VALUE = 0x7F;
  private static final int ABOVE_EVERY_LONG = 0x80;
  private static final int NULL_LAST = 0xFF;

  private byte[] key = new byte[64];
  private int length;

  private ByteKeys() {}

  /** A heap with the key of each row, as the entry of that number. */
  public static TextHeap encode(Page columns, List<Direction> directions) {
    Vector[] vectors = new Vector[directions.size()];
    Arrays.setAll(vectors, columns::column);
    TextHeap.Builder keys = new TextHeap.Builder(columns.size());
    ByteKeys writer = new ByteKeys();
    for (int row = 0; row < columns.size(); row++) {
      writer.length = 0;
      for (int i = 0; i < vectors.length; i++) {
        writer.write(vectors[i], row, directions.get(i));
      }
      keys.write(writer.key, 0, writer.length);
      keys.endEntry();
    }
    return keys.buildCompact();
  }

  private void write(Vector column, int row, Direction direction) {
    if (column.isNull(row)) {
      writeByte(direction.nullsFirst ? NULL_FIRST : NULL_LAST);
      return;
    }
    int start = length;
    switch (column) {
      case LongVector longs -> writeTagged(longs.values()[row]);
      case DoubleVector doubles -> writeTagged(OrderCodes.of(doubles.values()[row]));
      case TextVector text -> writeText(text.heap(), text.ids()[row]);
      case ObjectVector objects -> writeObject(requireNonNull(objects.get(row)), objects.type());
    }
    if (direction.descending) {
      invertFrom(start);
    }
  }

  private void writeTagged(long value) {
    writeByte(VALUE);
    writeLong(value);
  }

  /** Flipping the sign bit puts the negative numbers first. */
  private void writeLong(long value) {
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      writeByte((int) ((value ^ Long.MIN_VALUE) >>> shift));
    }
  }

  /** UTF-8 has no byte 0xFF, so adding 1 to every byte frees 0 to mark the end. */
  private void writeText(TextHeap heap, int id) {
    writeByte(VALUE);
    for (int at = heap.start(id); at < heap.end(id); at++) {
      writeByte(heap.bytes()[at] + 1);
    }
    writeByte(0);
  }

  private void writeObject(Object value, Type type) {
    if (value instanceof Interval interval) {
      writeTagged(interval.wholeDays());
      writeLong(interval.microsOfDay());
      return;
    }
    BigDecimal decimal = (BigDecimal) value;
    // The same decimal may arrive as a long on another page.
    if (decimal.signum() == 0 || (type.isFixedDecimal() && Values.fitsLong(decimal))) {
      writeTagged(Values.toLong(decimal));
      return;
    }
    writeByte(decimal.signum() < 0 ? BELOW_EVERY_LONG : ABOVE_EVERY_LONG);
    int start = length;
    BigDecimal size = decimal.abs().stripTrailingZeros();
    writeLong((long) size.precision() - size.scale());
    size.unscaledValue().toString().chars().forEach(this::writeByte);
    writeByte(0);
    if (decimal.signum() < 0) {
      invertFrom(start);
    }
  }

  private void invertFrom(int start) {
    for (int at = start; at < length; at++) {
      key[at] = (byte) ~key[at];
    }
  }

  private void writeByte(int value) {
    if (length == key.length) {
      key = Arrays.copyOf(key, 2 * length);
    }
    key[length++] = (byte) value;
  }
}
