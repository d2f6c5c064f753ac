package planwalk.executor.sort;

import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import planwalk.executor.memory.OperatorMemory;
import planwalk.executor.memory.Reservation;
import planwalk.executor.numbering.GroupNumbering;
import planwalk.executor.order.OrderCodes;
import planwalk.executor.page.Flags;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.SortKey;
import planwalk.executor.type.Type;

/**
 * Spares a sort the rows that cannot be among the first n of their partition. It keeps each
 * partition's n best values so far of the order's first key, and drops a row that is worse than all
 * of them. It lets some losers through, so whatever asked for n rows must still count them.
 */
final class Contenders implements AutoCloseable {
  private static final int ROWS_CHEAP_TO_SORT = 1024;

  private final int wanted;
  private final List<Type> partition;
  private final SortKey key;
  private final Reservation memory;
  private final long spareBytes;

  /** Threads never wait for each other: each has its own best values. */
  private final Deque<Leaders> idle = new ConcurrentLinkedDeque<>();

  private final AtomicLong seen = new AtomicLong();
  private volatile boolean ranShort;

  /** The keys are those of the partition, and then the first of the order. */
  Contenders(int wanted, List<SortKey> keys, OperatorMemory owner) {
    this.wanted = wanted;
    this.partition =
        keys.subList(0, keys.size() - 1).stream().map(it -> it.value().type()).toList();
    this.key = keys.getLast();
    this.memory = owner.forRows();
    this.spareBytes = owner.spareBytes();
  }

  /** The rows that are still in the race, given their partition's keys and then the order's. */
  int[] of(Page keys) {
    if (seen.getAndAdd(keys.size()) < ROWS_CHEAP_TO_SORT || ranShort) {
      return Positions.range(0, keys.size());
    }
    Leaders free = idle.poll();
    Leaders leaders = free == null ? new Leaders() : free;
    int[] rows = leaders.admit(keys);
    if (ranShort) {
      idle.clear();
    } else {
      idle.push(leaders);
    }
    return rows;
  }

  /** Longs that are less for rows that come earlier, or at worst equal. */
  private long[] codes(Vector column) {
    long[] codes = OrderCodes.of(column, key.descending());
    boolean[] nulls = column.nulls();
    if (nulls != null) {
      for (int row : Positions.where(nulls, true)) {
        codes[row] = key.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
      }
    }
    return codes;
  }

  @Override
  public void close() {
    idle.clear();
    memory.close();
  }

  private final class Leaders {
    private final GroupNumbering partitions = new GroupNumbering(partition, spareBytes);

    /** For each partition a heap of its best codes, with the worst of them on top. */
    private long[] heaps = {};

    private long reserved;

    int[] admit(Page keys) {
      int[] groups = partitions.assign(keys.project(Positions.range(0, partition.size()))).groups();
      if (!makeRoom()) {
        ranShort = true;
        memory.close(); // the sort has better use for it
        return Positions.range(0, keys.size());
      }
      long[] codes = codes(keys.column(partition.size()));
      int[] rows = new int[codes.length];
      int count = 0;
      for (int row = 0; row < codes.length; row++) {
        rows[count] = row;
        count += (int) (1 - Flags.isLess(heaps[groups[row] * wanted], codes[row]));
      }
      int kept = 0;
      for (int i = 0; i < count; i++) {
        int row = rows[i];
        int top = groups[row] * wanted;
        if (codes[row] <= heaps[top]) {
          rows[kept++] = row;
          replaceTop(top, codes[row]);
        }
      }
      return Positions.trim(rows, kept);
    }

    private boolean makeRoom() {
      long needed = (long) partitions.size() * wanted;
      long length = needed > heaps.length ? Math.max(needed, 2L * heaps.length) : heaps.length;
      long bytes = partitions.bytes() + length * Long.BYTES;
      if (length > Integer.MAX_VALUE / 2
          || (bytes > reserved && !memory.tryGrow(bytes - reserved))) {
        return false;
      }
      reserved = Math.max(reserved, bytes);
      int before = heaps.length;
      if (length > before) {
        heaps = Arrays.copyOf(heaps, (int) length);
        Arrays.fill(heaps, before, heaps.length, Long.MAX_VALUE);
      }
      return true;
    }

    private void replaceTop(int top, long code) {
      int at = 0;
      for (int child = 1; child < wanted; child = 2 * at + 1) {
        child += child + 1 < wanted && heaps[top + child + 1] > heaps[top + child] ? 1 : 0;
        if (heaps[top + child] <= code) {
          break;
        }
        heaps[top + at] = heaps[top + child];
        at = child;
      }
      heaps[top + at] = code;
    }
  }
}
