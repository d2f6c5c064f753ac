package planwalk.executor.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/**
 * Numbered strings, end to end in one array. They are UTF-8, whose byte order is code point order.
 * Entry {@code id} runs from {@code offsets[id]} to {@code offsets[id + 1]}.
 */
public record TextHeap(byte[] bytes, int[] offsets, int size) {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long ODD = 0xE7037ED1A0B428DBL;
  private static final int MAX_BYTES = Integer.MAX_VALUE - 8;
  private static final int CACHED_BYTES = 1 << 19;
  private static final int MOST_PREFETCHED = 4096;

  /** Java has no prefetch, and would drop reads whose result went nowhere. */
  @SuppressWarnings({"unused", "NonFinalStaticField"})
  private static int prefetched;

  /**
   * A heap with an entry for each row of these vectors. It is measured first, so it never grows.
   */
  static TextHeap copyOf(List<TextVector> parts, Jobs jobs) {
    long[] firstByte = new long[parts.size() + 1];
    int[] firstEntry = new int[parts.size() + 1];
    jobs.forEach(
        parts.size(), i -> firstByte[i + 1] = parts.get(i).heap().length(parts.get(i).ids()));
    for (int i = 0; i < parts.size(); i++) {
      firstByte[i + 1] += firstByte[i];
      firstEntry[i + 1] = firstEntry[i] + parts.get(i).size();
    }
    int size = firstEntry[parts.size()];
    TextHeap copy =
        new TextHeap(new byte[fitting(firstByte[parts.size()])], new int[size + 1], size);
    jobs.forEach(parts.size(), i -> copy.fill(parts.get(i), firstEntry[i], (int) firstByte[i]));
    return copy;
  }

  private long length(int[] ids) {
    long length = 0;
    for (int id : ids) {
      length += length(id);
    }
    return length;
  }

  /** Neighbouring entries are copied together. */
  private void fill(TextVector part, int entry, int at) {
    TextHeap source = part.heap();
    int[] ids = part.ids();
    for (int i = 0; i < ids.length; ) {
      int from = source.start(ids[i]);
      int to;
      do {
        to = source.end(ids[i++]);
        offsets[entry + i] = at + to - from;
      } while (i < ids.length && ids[i] == ids[i - 1] + 1);
      System.arraycopy(source.bytes, from, bytes, at, to - from);
      at += to - from;
    }
  }

  private static int fitting(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new SqlException(
          SqlState.PROGRAM_LIMIT_EXCEEDED, "a column in memory would exceed 2 GB of text");
    }
    return (int) bytes;
  }

  /**
   * Brings scattered entries of a large heap into the cache. This loop's misses overlap, while
   * those of a loop that compares or copies each string would come one after another.
   */
  void prefetch(int[] ids) {
    if (offsets[size] < CACHED_BYTES || ids.length > MOST_PREFETCHED || ascend(ids)) {
      return;
    }
    int last = offsets[size] - 1;
    int sum = 0;
    for (int start : Positions.gather(offsets, ids)) {
      sum += bytes[Math.min(start, last)];
    }
    prefetched = sum;
  }

  /** Judges by a few, as the processor fetches ahead by itself where entries come in order. */
  private static boolean ascend(int[] ids) {
    boolean ascend = true;
    for (int i = 1; i < Math.min(ids.length, 16); i++) {
      ascend &= ids[i - 1] <= ids[i];
    }
    return ascend;
  }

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
    return Hashing.combine(hash, tail(at, end));
  }

  /** A hash that tells strings apart, but whose bits are not evenly mixed. */
  public long quickHash(int id) {
    int at = start(id);
    int end = end(id);
    long hash = (long) (end - at) << 56;
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      long word = hash ^ (long) EIGHT_BYTES.get(bytes, at);
      hash = word * ODD ^ Math.unsignedMultiplyHigh(word, ODD);
    }
    return hash ^ tail(at, end);
  }

  /** Fewer than eight bytes, as a number. */
  private long tail(int at, int end) {
    if (at + Long.BYTES <= bytes.length) { // one read, of which only the entry's own bytes are kept
      return Long.reverseBytes((long) EIGHT_BYTES.get(bytes, at)) >>> 8 >>> (56 - 8 * (end - at));
    }
    long tail = 0;
    for (; at < end; at++) {
      tail = tail << 8 | Byte.toUnsignedLong(bytes[at]);
    }
    return tail;
  }

  /** Makes a heap. Write an entry in as many pieces as needed, then end it. */
  public static final class Builder {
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
        bytes = Arrays.copyOf(bytes, (int) Math.min(2L * fitting(needed), MAX_BYTES));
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
