package planwalk.executor.order;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;

/**
 * Sorts rows by their {@link ByteKeys}, keeping equal ones in order. It is a merge sort on eight
 * bytes of each key, held beside the row's position, so that it reads memory in sequence. Rows that
 * tie on those eight are sorted again on the next.
 */
public final class KeySorter {
  private static final int ROWS_BETWEEN_CHECKS = 1 << 14;

  /** Keys that agree on their first {@code depth} bytes. */
  private record Tie(int from, int to, int depth) {}

  private final TextVector keys;
  private final Runnable checkRunning;
  private final int[] rows;
  private final long[] words;
  private final int[] spareRows;
  private final long[] spareWords;

  private KeySorter(TextVector keys, Runnable checkRunning) {
    this.keys = keys;
    this.checkRunning = checkRunning;
    this.rows = Positions.range(0, keys.size());
    this.words = new long[rows.length];
    this.spareRows = new int[rows.length / 2 + 1];
    this.spareWords = new long[spareRows.length];
  }

  /** The rows' positions in key order. The check is called now and then, and may stop the sort. */
  public static int[] sort(TextVector keys, Runnable checkRunning) {
    KeySorter sorter = new KeySorter(keys, checkRunning);
    Deque<Tie> ties = new ArrayDeque<>(List.of(new Tie(0, keys.size(), 0)));
    while (!ties.isEmpty()) {
      sorter.breakTie(ties.pop(), ties);
    }
    return sorter.rows;
  }

  private void breakTie(Tie tie, Deque<Tie> remaining) {
    for (int i = tie.from; i < tie.to; i++) {
      words[i] = word(keys.ids()[rows[i]], tie.depth);
    }
    mergeSort(tie.from, tie.to);
    int depth = tie.depth + Long.BYTES;
    for (int from = tie.from, to = from; from < tie.to; from = to) {
      while (to < tie.to && words[to] == words[from]) {
        to++;
      }
      // No key is a prefix of another, so if one of these ends here then they are all equal.
      if (to - from > 1 && keys.heap().length(keys.ids()[rows[from]]) > depth) {
        remaining.push(new Tie(from, to, depth));
      }
    }
  }

  /** Eight bytes of a key, as a long that compares as they do. */
  private long word(int id, int depth) {
    TextHeap heap = keys.heap();
    int start = heap.start(id) + depth;
    long word = 0;
    for (int at = start; at < start + Long.BYTES; at++) {
      word = word << Byte.SIZE | (at < heap.end(id) ? Byte.toUnsignedLong(heap.bytes()[at]) : 0);
    }
    return word ^ Long.MIN_VALUE;
  }

  private void mergeSort(int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    mergeSort(from, middle);
    mergeSort(middle, to);
    if (to - from > ROWS_BETWEEN_CHECKS) {
      checkRunning.run();
    }
    if (words[middle - 1] > words[middle]) {
      merge(from, middle, to);
    }
  }

  /** Moves the first half aside, and merges it back with the second. */
  private void merge(int from, int middle, int to) {
    int firstHalf = middle - from;
    System.arraycopy(rows, from, spareRows, 0, firstHalf);
    System.arraycopy(words, from, spareWords, 0, firstHalf);
    for (int a = 0, b = middle, out = from; a < firstHalf; out++) {
      if (b == to || spareWords[a] <= words[b]) {
        rows[out] = spareRows[a];
        words[out] = spareWords[a++];
      } else {
        rows[out] = rows[b];
        words[out] = words[b++];
      }
    }
  }
}
