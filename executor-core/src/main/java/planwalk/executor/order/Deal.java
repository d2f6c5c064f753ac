package planwalk.executor.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.DoubleVector;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.ObjectVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/**
 * Deals rows into piles, each for a range of keys, and lays the piles end to end. Reading a large
 * input in sorted order misses the cache at every value. A pile fits in the cache, and dealing
 * reads and writes memory in sequence.
 */
public final class Deal {
  /** The columns of fewer rows than this fit in the cache as they are. */
  public static final int FEWEST_ROWS = 1 << 17;

  private static final int ROWS_PER_PILE = 1 << 13;
  private static final int MOST_PILES = 256;
  private static final int SAMPLES_PER_PILE = 16;
  private static final int BITS_LOOKED_AT = 16;

  /** Cuts the range of a sample into equal steps, and gives each step a pile. */
  private record Ranges(long least, int shift, byte[] pileOfStep) {
    /** The sample makes the piles about equal, however the keys are spread among the steps. */
    static Ranges of(long[] sample) {
      Arrays.sort(sample);
      long span = sample[sample.length - 1] - sample[0];
      int shift = Math.max(0, KeyField.bitsFor(span) - BITS_LOOKED_AT);
      byte[] piles = new byte[(int) (span >>> shift) + 1];
      for (int step = 0, before = 0; step < piles.length; step++) {
        while ((sample[before] - sample[0]) >>> shift < step) {
          before++;
        }
        piles[step] = (byte) (before / SAMPLES_PER_PILE);
      }
      return new Ranges(sample[0], shift, piles);
    }

    int pileOf(long word) {
      long step = Math.min(Math.max((word - least) >> shift, 0), pileOfStep.length - 1L);
      return Byte.toUnsignedInt(pileOfStep[(int) step]);
    }
  }

  private final Jobs jobs;
  private final Pieces pieces;

  /** Where each row goes. */
  private final int[] places;

  private final int[] starts;

  /** The deal for rows with these keys. Rows of one pile keep their order. */
  public Deal(Page keys, List<ByteKeys.Direction> directions, Jobs jobs) {
    this.jobs = jobs;
    this.pieces = Pieces.of(0, keys.size(), jobs);
    this.places = new int[keys.size()];
    int piles = Math.clamp(keys.size() / ROWS_PER_PILE, 1, MOST_PILES);
    KeyField[] fields = leadingFields(keys, directions);
    int[] sample = new int[piles * SAMPLES_PER_PILE];
    Arrays.setAll(sample, i -> (int) ((long) i * keys.size() / sample.length));
    Ranges ranges = Ranges.of(KeySorter.leadingBits(fields, sample));
    int[][] next = new int[pieces.count()][piles];
    pieces.forEach(jobs, (piece, from, to) -> pick(fields, ranges, from, to, next[piece]));
    this.starts = Pieces.toPlaces(next, 0);
    pieces.forEach(jobs, (piece, from, to) -> place(from, to, next[piece]));
  }

  /** Where each pile starts, and then the number of rows. */
  public int[] starts() {
    return starts;
  }

  private KeyField[] leadingFields(Page keys, List<ByteKeys.Direction> directions) {
    List<KeyField> fields = new ArrayList<>();
    int bits = 0;
    for (int i = 0; i < directions.size() && bits < BITS_LOOKED_AT; i++) {
      for (KeyField field : KeyField.of(keys.column(i), directions.get(i), jobs)) {
        fields.add(field);
        bits += field.take(0, Long.SIZE);
      }
    }
    return fields.toArray(KeyField[]::new);
  }

  private void pick(KeyField[] fields, Ranges ranges, int from, int to, int[] sizes) {
    for (int start = from; start < to; start += Jobs.STRETCH_ROWS) {
      int[] rows = Positions.range(start, Math.min(to - start, Jobs.STRETCH_ROWS));
      long[] words = KeySorter.leadingBits(fields, rows);
      for (int i = 0; i < words.length; i++) {
        int pile = ranges.pileOf(words[i]);
        places[start + i] = pile;
        sizes[pile]++;
      }
    }
  }

  private void place(int from, int to, int[] next) {
    for (int row = from; row < to; row++) {
      places[row] = next[places[row]]++;
    }
  }

  /** The rows in their piles. Text is moved only for the columns that the sort will read. */
  public Page apply(Page rows, IntPredicate isKey) {
    List<Vector> columns = new ArrayList<>();
    for (int i = 0; i < rows.width(); i++) {
      columns.add(move(rows.column(i), isKey.test(i)));
    }
    Vector ids = rows.rowIds();
    return Page.of(rows.size(), columns).withRowIds(ids == null ? null : move(ids, false));
  }

  private Vector move(Vector column, boolean isKey) {
    boolean[] nulls = move(column.nulls());
    return switch (column) {
      case LongVector longs -> new LongVector(column.type(), move(longs.values()), nulls);
      case DoubleVector doubles -> new DoubleVector(column.type(), move(doubles.values()), nulls);
      case TextVector text when isKey && !text.isDictionary() && fitsOneHeap(text) ->
          TextVector.over(column.type(), move(text.heap(), text.ids()), nulls);
      case TextVector text -> new TextVector(column.type(), text.heap(), move(text.ids()), nulls);
      case ObjectVector objects -> {
        @Nullable Object[] moved = new Object[places.length];
        for (int row = 0; row < places.length; row++) {
          moved[places[row]] = objects.values()[row];
        }
        yield new ObjectVector(column.type(), moved, nulls);
      }
    };
  }

  /** Rows may share a string, and then copying each row's could take far more room. */
  private static boolean fitsOneHeap(TextVector text) {
    long bytes = 0;
    for (int id : text.ids()) {
      bytes += text.heap().length(id);
    }
    return bytes <= text.heap().bytes().length;
  }

  private TextHeap move(TextHeap heap, int[] ids) {
    int[] offsets = new int[places.length + 1];
    forRows(
        (_, from, to) -> {
          for (int row = from; row < to; row++) {
            offsets[places[row] + 1] = heap.length(ids[row]);
          }
        });
    for (int id = 0; id < places.length; id++) {
      offsets[id + 1] += offsets[id];
    }
    byte[] bytes = new byte[offsets[places.length]];
    forRows(
        (_, from, to) -> {
          for (int row = from; row < to; row++) {
            int id = ids[row];
            System.arraycopy(
                heap.bytes(), heap.start(id), bytes, offsets[places[row]], heap.length(id));
          }
        });
    return new TextHeap(bytes, offsets, places.length);
  }

  private long[] move(long[] values) {
    long[] moved = new long[places.length];
    forRows(
        (_, from, to) -> {
          for (int row = from; row < to; row++) {
            moved[places[row]] = values[row];
          }
        });
    return moved;
  }

  private double[] move(double[] values) {
    double[] moved = new double[places.length];
    forRows(
        (_, from, to) -> {
          for (int row = from; row < to; row++) {
            moved[places[row]] = values[row];
          }
        });
    return moved;
  }

  private int[] move(int[] values) {
    int[] moved = new int[places.length];
    forRows(
        (_, from, to) -> {
          for (int row = from; row < to; row++) {
            moved[places[row]] = values[row];
          }
        });
    return moved;
  }

  private boolean @Nullable [] move(boolean @Nullable [] nulls) {
    if (nulls == null) {
      return null;
    }
    boolean[] moved = new boolean[places.length];
    for (int row = 0; row < places.length; row++) {
      moved[places[row]] = nulls[row];
    }
    return moved;
  }

  private void forRows(Pieces.Job job) {
    pieces.forEach(jobs, job);
  }
}
