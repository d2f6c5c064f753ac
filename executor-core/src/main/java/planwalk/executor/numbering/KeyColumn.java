package planwalk.executor.numbering;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Vector;

/** One key column's code for each group. */
final class KeyColumn {
  private final Coder coder;
  private long[] codes = {};
  private boolean @Nullable [] nulls;
  private int size;

  KeyColumn(Coder coder) {
    this.coder = coder;
  }

  Codes encode(Vector column) {
    return new Codes(coder.encode(column), column.nulls(), column.size());
  }

  Codes ofGroups() {
    return new Codes(codes, nulls, size);
  }

  /** Adds a group for each of these rows. */
  void append(Codes page, int[] rows) {
    makeRoom(size + rows.length);
    long[] values = page.values();
    for (int i = 0; i < rows.length; i++) {
      codes[size + i] = values[rows[i]];
    }
    if (page.nulls() != null) {
      nulls = nulls == null ? new boolean[codes.length] : nulls;
      for (int i = 0; i < rows.length; i++) {
        nulls[size + i] = page.isNull(rows[i]);
      }
    }
    size += rows.length;
  }

  void makeRoom(int groups) {
    if (groups > codes.length) {
      codes = Arrays.copyOf(codes, Math.max(groups, 2 * codes.length));
      nulls = nulls == null ? null : Arrays.copyOf(nulls, codes.length);
    }
  }

  void began(Vector column, int[] rows) {
    coder.began(column, rows);
  }

  void truncate(int groups) {
    if (nulls != null) {
      Arrays.fill(nulls, groups, size, false);
    }
    size = groups;
  }

  /** Whether each row has the value of the group that it was given. */
  boolean agrees(Codes page, int[] groups) {
    long[] values = page.values();
    long differences = 0;
    if (nulls == null && page.nulls() == null) {
      for (int row = 0; row < groups.length; row++) {
        differences |= values[row] ^ codes[groups[row]];
      }
      return differences == 0;
    }
    for (int row = 0; row < groups.length; row++) {
      if (page.isNull(row) != (nulls != null && nulls[groups[row]])) {
        return false;
      }
      differences |= page.isNull(row) ? 0 : values[row] ^ codes[groups[row]];
    }
    return differences == 0;
  }

  Vector values(int from, int count) {
    return coder.decode(
        from,
        Arrays.copyOfRange(codes, from, from + count),
        nulls == null ? null : Arrays.copyOfRange(nulls, from, from + count));
  }

  boolean isCheap() {
    return coder.isCheap();
  }

  long bytes() {
    return coder.bytes() + (long) codes.length * Long.BYTES + (nulls == null ? 0 : nulls.length);
  }
}
