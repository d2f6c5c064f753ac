package planwalk.executor.numbering;

import org.jspecify.annotations.Nullable;

/** A long for each of the first rows of a key column. Two are equal only if the values are. */
record Codes(long[] values, boolean @Nullable [] nulls, int size) {
  boolean isNull(int row) {
    return nulls != null && nulls[row];
  }
}
