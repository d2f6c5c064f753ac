package planwalk.executor.index;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import planwalk.executor.order.ByteKeys;
import planwalk.executor.order.KeySorter;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.TextHeap;

/**
 * An entry for each row of some key columns, in ascending order with NULLs last. Equal keys are in
 * row order. Here NULL equals NULL, so a caller that means {@code =} leaves NULL keys out.
 */
public final class SortedKeys {
  private final Page columns;
  private final TextHeap keys;
  private final int[] rows;

  public SortedKeys(Page columns) {
    this.columns = columns;
    this.keys = encode(columns);
    this.rows = KeySorter.sort(columns, ascending(columns), Jobs.ONE_BY_ONE);
  }

  /**
   * The form in which keys are looked up: one entry for each row. The columns are the key's, or its
   * first few, and have the same types, except that integers of any width are alike.
   */
  public static TextHeap encode(Page columns) {
    return ByteKeys.encode(columns, ascending(columns));
  }

  private static List<ByteKeys.Direction> ascending(Page columns) {
    return Collections.nCopies(columns.width(), ByteKeys.Direction.ASCENDING);
  }

  public int size() {
    return rows.length;
  }

  /** The row numbers of a range of entries. */
  public int[] rows(int from, int to) {
    return Arrays.copyOfRange(rows, from, to);
  }

  /** How many entries have the key {@code id} of {@code wanted}. */
  public int count(TextHeap wanted, int id) {
    int from = firstFrom(wanted, id);
    boolean found = from < size() && compare(from, wanted, id) == 0;
    return found ? firstWhere(from, size(), at -> compare(at, wanted, id) > 0) - from : 0;
  }

  /** The first row that has the key {@code id} of {@code wanted}, or -1. */
  public int find(TextHeap wanted, int id) {
    int entry = firstFrom(wanted, id);
    return entry < size() && compare(entry, wanted, id) == 0 ? rows[entry] : -1;
  }

  /** Whether an entry has the key of the one before it. */
  boolean repeats(int entry) {
    return entry > 0 && keys.same(rows[entry], keys, rows[entry - 1]);
  }

  /** An entry's key, as boxed values. */
  List<@Nullable Object> key(int entry) {
    return columns.row(rows[entry]);
  }

  boolean hasNull() {
    for (int i = 0; i < columns.width(); i++) {
      for (int row = 0; columns.column(i).nulls() != null && row < size(); row++) {
        if (columns.column(i).isNull(row)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Orders an entry against a key. An entry that merely begins with the key counts as equal. */
  int compare(int entry, TextHeap wanted, int id) {
    int start = keys.start(rows[entry]);
    int length = Math.min(keys.length(rows[entry]), wanted.length(id));
    return Arrays.compareUnsigned(
        keys.bytes(), start, start + length, wanted.bytes(), wanted.start(id), wanted.end(id));
  }

  private int firstFrom(TextHeap wanted, int id) {
    return firstWhere(0, size(), at -> compare(at, wanted, id) >= 0);
  }

  /** Binary search for the point from which a test holds, which is {@code to} if it never does. */
  static int firstWhere(int from, int to, IntPredicate test) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
