package planwalk.executor.page;

import org.jspecify.annotations.Nullable;

/**
 * A page's column that still lies packed in its table, where a condition can test it without making
 * a vector. No search finds a NULL.
 *
 * @param dictionary for text, the strings of which the values are the numbers
 * @param nulls of all the values, and not only the page's
 * @param rows where the page's rows are, counted from {@code from}. With none they follow in order
 */
public record PackedColumn(
    PackedLongs values,
    @Nullable TextHeap dictionary,
    boolean @Nullable [] nulls,
    int from,
    int size,
    int @Nullable [] rows) {

  /** Only these of its rows, which must be all in order so far. */
  public PackedColumn at(int[] picked) {
    return new PackedColumn(values, dictionary, nulls, from, picked.length, picked);
  }

  /** Whether it is plain, without a look at any row, that none is in this range. */
  public boolean avoids(long low, long high) {
    return values.avoids(low, high);
  }

  /** The rows whose value lies in a range, with both ends included. */
  public int[] between(long low, long high) {
    if (avoids(low, high)) {
      return new int[0];
    }
    return listed(
        rows == null
            ? values.between(low, high, from, size)
            : values.between(low, high, from, rows));
  }

  /** The rows whose value is one of these. */
  public int[] among(KeyBitmap keys) {
    if (avoids(keys.min(), keys.max())) {
      return new int[0];
    }
    return listed(rows == null ? values.among(keys, from, size) : values.among(keys, from, rows));
  }

  private int[] listed(long[] flags) {
    int[] found = Flags.positions(flags, size);
    if (nulls == null) {
      return found;
    }
    int count = 0;
    for (int row : found) {
      found[count] = row;
      count += nulls[from + (rows == null ? row : rows[row])] ? 0 : 1;
    }
    return Positions.trim(found, count);
  }
}
