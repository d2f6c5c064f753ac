package planwalk.executor.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * Numbered strings, end to end in one array. They are UTF-8, whose byte order is code point order.
 * Entry {@code id} runs from {@code offsets[id]} to {@code offsets[id + 1]}.
 */
public record TextHeap(byte[] bytes, int[] offsets, int size) {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  public int start(int id) {
    return offsets[id];
  }

  public int end(int id) {
    return offsets[id + 1];
  }

  public int length(int id) {
    return end(id) - start(id);
  }

  public int meanLength() {
    return offsets[size] / Math.max(size, 1);
  }

  public String get(int id) {
    return new String(bytes, start(id), length(id), UTF_8);
  }

  public boolean same(int id, TextHeap other, int otherId) {
    return Arrays.equals(
        bytes, start(id), end(id), other.bytes, other.start(otherId), other.end(otherId));
  }

  public int compare(int id, TextHeap other, int otherId) {
    return Arrays.compareUnsigned(
        bytes, start(id), end(id), other.bytes, other.start(otherId), other.end(otherId));
  }

  public long hash(int id) {
    int at = start(id);
    int end = end(id);
    long hash = length(id);
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      hash = Hashing.combine(hash, (long) EIGHT_BYTES.get(bytes, at));
    }
    long tail = 0;
    for (; at < end; at++) {
      tail = tail << 8 | Byte.toUnsignedLong(bytes[at]);
    }
    return Hashing.combine(hash, tail);
  }

  /** Makes a heap. Write an entry in as many pieces as needed, then end it. */
  public static final class Builder {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private byte[] bytes = new byte[64];
    private int[] offsets;
    private int size;
    private int used;

    public Builder(int expectedEntries) {
      offsets = new int[expectedEntries + 1];
    }

    public void write(byte[] source, int from, int to) {
      long needed = (long) used + (to - from);
      if (needed > bytes.length) {
        if (needed > MAX_BYTES) {
          throw new SqlException(
              SqlState.PROGRAM_LIMIT_EXCEEDED, "a column in memory would exceed 2 GB of text");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(2 * needed, MAX_BYTES));
      }
      System.arraycopy(source, from, bytes, used, to - from);
      used = (int) needed;
    }

    /** Ends the entry being written, and returns its number. */
    public int endEntry() {
      if (size + 1 == offsets.length) {
        offsets = Arrays.copyOf(offsets, 2 * offsets.length);
      }
      offsets[++size] = used;
      return size - 1;
    }

    public int add(TextHeap source, int id) {
      write(source.bytes, source.start(id), source.end(id));
      return endEntry();
    }

    public int add(String text) {
      byte[] encoded = text.getBytes(UTF_8);
      write(encoded, 0, encoded.length);
      return endEntry();
    }

    /** The entries so far, without a copy. Later entries do not disturb it. */
    public TextHeap build() {
      return new TextHeap(bytes, offsets, size);
    }

    /** The entries so far, with no spare room: for a heap that will live long. */
    public TextHeap buildCompact() {
      return new TextHeap(Arrays.copyOf(bytes, used), Arrays.copyOf(offsets, size + 1), size);
    }
  }
}
