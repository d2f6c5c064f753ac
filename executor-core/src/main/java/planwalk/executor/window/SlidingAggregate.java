package planwalk.executor.window;

import org.jspecify.annotations.Nullable;
import planwalk.executor.aggregate.Accumulator;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.plan.AggregateCall;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;

/**
 * An aggregate of each row's frame in O(1) a row, for longs that are in memory.
 *
 * <p>A frame's count or sum is the difference of two running totals. For its least value, a queue
 * holds the rows that no later row has beaten: as frames only move forwards, the first is the
 * answer.
 */
final class SlidingAggregate {
  private static final int BYTES_PER_ROW = Long.BYTES + 2 * Integer.BYTES;

  /** The rows of a page that count, and their arguments. */
  record Counted(int[] rows, Page arguments) {}

  /** Works out the arguments of a page. */
  @FunctionalInterface
  interface Reader {
    Counted read(Page page);
  }

  private final AggregateCall call;
  private final SortedRows rows;
  private final Reader reader;
  private final boolean isExtreme;

  /** Turns a greatest value into a least one, and back. */
  private final long flip;

  /** How many rows before each position count. */
  private final int[] counts;

  /** By the same numbering: the values that count, or the sum of those before. */
  private final long[] values;

  private final int[] queue;
  private int head;
  private int tail;
  private int queued;
  private int pagesRead;

  private SlidingAggregate(AggregateCall call, SortedRows rows, Reader reader) {
    int size = (int) rows.size();
    AggregateFunction function = call.function();
    this.call = call;
    this.rows = rows;
    this.reader = reader;
    this.flip = function == AggregateFunction.MAX || function == AggregateFunction.BOOL_OR ? -1 : 0;
    this.isExtreme =
        flip != 0 || function == AggregateFunction.MIN || function == AggregateFunction.BOOL_AND;
    this.counts = new int[size + 1];
    this.values = new long[function == AggregateFunction.COUNT ? 0 : size + 1];
    this.queue = new int[isExtreme ? size : 0];
  }

  /** Null if this call or these rows need a tree. */
  static @Nullable SlidingAggregate of(AggregateCall call, SortedRows rows, Reader reader) {
    boolean suits =
        switch (call.function()) {
          case COUNT -> true;
          case SUM, AVG, MIN, MAX, BOOL_AND, BOOL_OR ->
              call.arguments().getFirst().type().storage() == Type.Storage.LONG;
          case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, STRING_AGG -> false;
        };
    return suits && rows.areInMemory() && rows.tryReserve(rows.size() * BYTES_PER_ROW)
        ? new SlidingAggregate(call, rows, reader)
        : null;
  }

  /** The results for some frames, or null once the values prove too large for longs. */
  @Nullable Vector over(long[] from, long[] to) {
    long end = 0;
    for (int i = 0; i < to.length; i++) {
      end = Math.max(end, Math.max(from[i], to[i]));
    }
    for (; rows.firstRowOf(pagesRead) < end; pagesRead++) {
      if (!read(pagesRead)) {
        return null;
      }
    }
    return isExtreme ? extremes(from, to) : totals(from, to);
  }

  private boolean read(int number) {
    Page page = rows.page(number);
    Counted counted = reader.read(page);
    int first = (int) rows.firstRowOf(number);
    for (int row : counted.rows) {
      counts[first + row + 1] = 1;
    }
    for (int at = first; at < first + page.size(); at++) {
      counts[at + 1] += counts[at];
    }
    if (call.function() == AggregateFunction.COUNT) {
      return true;
    }
    if (!(counted.arguments.column(0) instanceof LongVector longs)) {
      return false;
    }
    int at = counts[first];
    if (isExtreme) {
      System.arraycopy(longs.values(), 0, values, at, longs.size());
      return true;
    }
    long magnitude = 0;
    long sum = values[at];
    for (long value : longs.values()) {
      magnitude |= value ^ (value >> (Long.SIZE - 1));
      sum += value;
      values[++at] = sum;
    }
    return magnitude < Long.MAX_VALUE / values.length;
  }

  private Vector totals(long[] from, long[] to) {
    long[] sizes = new long[from.length];
    long[] sums = new long[from.length];
    boolean summed = values.length > 0;
    for (int i = 0; i < sizes.length; i++) {
      int start = counts[(int) from[i]];
      int end = Math.max(start, counts[(int) to[i]]);
      sizes[i] = (long) end - start;
      sums[i] = summed ? values[end] - values[start] : 0;
    }
    Accumulator results = Accumulator.of(call);
    results.resize(sizes.length);
    results.merge(
        Positions.range(0, sizes.length),
        Page.of(new LongVector(Type.BIGINT, sizes, null), new LongVector(Type.BIGINT, sums, null)));
    return results.finish(0, sizes.length);
  }

  private Vector extremes(long[] from, long[] to) {
    long[] best = new long[from.length];
    boolean[] empty = new boolean[from.length];
    boolean anyEmpty = false;
    for (int i = 0; i < best.length; i++) {
      int start = counts[(int) from[i]];
      int end = counts[(int) to[i]];
      if (end <= start) {
        empty[i] = true;
        anyEmpty = true;
        continue;
      }
      for (; queued < end; queued++) {
        while (tail > head && (values[queue[tail - 1]] ^ flip) >= (values[queued] ^ flip)) {
          tail--;
        }
        queue[tail++] = queued;
      }
      while (queue[head] < start) {
        head++;
      }
      best[i] = values[queue[head]];
    }
    return new LongVector(call.type(), best, anyEmpty ? empty : null);
  }
}
