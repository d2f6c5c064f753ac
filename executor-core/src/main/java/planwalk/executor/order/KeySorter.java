package planwalk.executor.order;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;
import planwalk.executor.order.ByteKeys.Direction;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;

/**
 * Sorts rows in memory by some key columns, keeping equal ones in order.
 *
 * <p>Each row becomes one long: as many leading bits of its {@link KeyField keys} as fit, and below
 * them its position. Those are {@link RadixSort radix sorted}. Rows that tie are then sorted in the
 * same way on the bits that come next, so most of a long key is never read.
 */
public final class KeySorter {
  /** A range of rows that agree on the fields before one, and on the first bits of that. */
  private record Tie(int from, int to, int field, int offset) {
    int size() {
      return to - from;
    }

    int positionBits() {
      return KeyField.bitsFor(size() - 1);
    }
  }

  private final KeyField[] fields;
  private final Jobs jobs;
  private final int[] rows;
  private final long[] words;
  private final int[] spareRows;
  private final RadixSort radix;
  private final int mostAlone;
  private final Deque<Tie> largeTies = new ConcurrentLinkedDeque<>();

  private KeySorter(KeyField[] fields, int size, Jobs jobs) {
    this.fields = fields;
    this.jobs = jobs;
    this.rows = Positions.range(0, size);
    this.words = new long[size];
    this.spareRows = new int[size];
    this.radix = new RadixSort(words);
    this.mostAlone = Math.max(Pieces.FEWEST_TO_SHARE, size / Pieces.of(0, size, jobs).count());
  }

  /** The rows' positions in key order. There is a direction for each column of the keys. */
  public static int[] sort(Page keys, List<Direction> directions, Jobs jobs) {
    return sort(keys, directions, new int[] {0, keys.size()}, jobs);
  }

  /**
   * The same for rows that have been {@link Deal dealt} into piles, which start at these places.
   */
  public static int[] sort(Page keys, List<Direction> directions, int[] starts, Jobs jobs) {
    if (keys.size() < 2 || directions.isEmpty()) {
      return Positions.range(0, keys.size());
    }
    KeySorter sorter = new KeySorter(fields(keys, directions, jobs), keys.size(), jobs);
    jobs.forEach(
        starts.length - 1,
        pile -> {
          Deque<Tie> small = new ArrayDeque<>();
          sorter.note(new Tie(starts[pile], starts[pile + 1], 0, 0), small);
          sorter.breakAlone(small);
        });
    for (Tie tie; (tie = sorter.largeTies.poll()) != null; ) {
      sorter.breakTogether(tie);
    }
    return sorter.rows;
  }

  /** A long for each of some rows that is not negative, and is less only for an earlier row. */
  static long[] leadingBits(KeyField[] fields, int[] rows) {
    long[] words = new long[rows.length];
    write(fields, new Tie(0, rows.length, 0, 0), words, rows, 0);
    return words;
  }

  private static KeyField[] fields(Page keys, List<Direction> directions, Jobs jobs) {
    return IntStream.range(0, directions.size())
        .mapToObj(i -> KeyField.of(keys.column(i), directions.get(i), jobs))
        .flatMap(List::stream)
        .toArray(KeyField[]::new);
  }

  private void note(Tie tie, Deque<Tie> small) {
    if (tie.size() > 1 && tie.field < fields.length) {
      (tie.size() > mostAlone ? largeTies : small).push(tie);
    }
  }

  /** All threads sort one large tie, and then share out the small ties that are left in it. */
  private void breakTogether(Tie tie) {
    Pieces pieces = Pieces.of(tie.from, tie.to, jobs);
    Tie rest = pack(tie, tie.from, tie.from);
    pieces.forEach(jobs, (_, from, to) -> pack(tie, from, to));
    radix.sort(tie.from, tie.to, jobs);
    pieces.forEach(jobs, (_, from, to) -> findRows(tie, from, to));
    System.arraycopy(spareRows, tie.from, rows, tie.from, tie.size());
    if (rest.field == fields.length) {
      return;
    }
    int[] cuts = new int[pieces.count() + 1];
    cuts[0] = tie.from;
    for (int i = 1; i < cuts.length; i++) {
      int cut = pieces.start(i);
      cuts[i] = cut <= cuts[i - 1] ? cuts[i - 1] : endOfRun(cut - 1, tie.to, tie.positionBits());
    }
    jobs.forEach(
        pieces.count(),
        piece -> {
          Deque<Tie> ties = new ArrayDeque<>();
          findTies(rest, cuts[piece], cuts[piece + 1], ties);
          breakAlone(ties);
        });
  }

  private void breakAlone(Deque<Tie> ties) {
    while (!ties.isEmpty()) {
      Tie tie = ties.pop();
      Tie rest = pack(tie, tie.from, tie.to);
      radix.sort(tie.from, tie.to);
      findRows(tie, tie.from, tie.to);
      System.arraycopy(spareRows, tie.from, rows, tie.from, tie.size());
      if (rest.field < fields.length) {
        findTies(rest, tie.from, tie.to, ties);
      }
    }
  }

  /** Makes the words of a part of a tie. It returns the tie with the bits that are left. */
  private Tie pack(Tie tie, int from, int to) {
    int first = tie.from;
    for (int i = from; i < to; i++) {
      words[i] = (long) i - first;
    }
    Tie part = new Tie(from, to, tie.field, tie.offset);
    Tie rest = write(fields, part, words, rows, tie.positionBits());
    return new Tie(tie.from, tie.to, rest.field, rest.offset);
  }

  private static Tie write(KeyField[] fields, Tie tie, long[] words, int[] rows, int positionBits) {
    int room = Long.SIZE - 1 - positionBits;
    int field = tie.field;
    int offset = tie.offset;
    for (; field < fields.length; field++, offset = 0) {
      KeyField key = fields[field];
      int count = key.take(offset, room);
      room -= count;
      if (count > 0) {
        key.write(words, rows, tie.from, tie.to, offset, count, positionBits + room);
      }
      offset += count;
      // Strings end at different places, so nothing can follow one in a word.
      if (key instanceof KeyField.Bytes || key.goesOn(0, offset)) {
        break;
      }
    }
    return new Tie(tie.from, tie.to, field, offset);
  }

  private void findRows(Tie tie, int from, int to) {
    int first = tie.from;
    long mask = (1L << tie.positionBits()) - 1;
    for (int i = from; i < to; i++) {
      spareRows[i] = rows[first + (int) (words[i] & mask)];
    }
  }

  private void findTies(Tie rest, int from, int to, Deque<Tie> small) {
    int positionBits = rest.positionBits();
    for (int start = from, end; start < to; start = end) {
      end = endOfRun(start, to, positionBits);
      if (end - start > 1) {
        note(
            fields[rest.field].goesOn(rows[start], rest.offset)
                ? new Tie(start, end, rest.field, rest.offset)
                : new Tie(start, end, rest.field + 1, 0),
            small);
      }
    }
  }

  private int endOfRun(int start, int to, int positionBits) {
    long word = words[start];
    int end = start + 1;
    while (end < to && (words[end] ^ word) >>> positionBits == 0) {
      end++;
    }
    return end;
  }
}
