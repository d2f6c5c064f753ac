package planwalk.executor.join;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Page;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.trace.Sampler;

/**
 * Rows of one side of a join, with their keys worked out.
 *
 * @param codes one for each row. Equal keys have equal codes
 * @param nullKeys the rows that can match nothing, because part of their key is NULL
 * @param exact whether equal codes also mean equal keys, as they do for a single integer
 */
public record KeyedRows(
    Page rows, Page keys, long[] codes, boolean @Nullable [] nullKeys, boolean exact) {
  public int size() {
    return rows.size();
  }

  public boolean hasNullKey(int row) {
    return nullKeys != null && nullKeys[row];
  }

  public boolean anyNullKey() {
    for (int row = 0; nullKeys != null && row < nullKeys.length; row++) {
      if (nullKeys[row]) {
        return true;
      }
    }
    return false;
  }

  /** A copy of one row, for a picture. */
  public Row sample(int row) {
    return samples(new int[] {row}).getFirst();
  }

  public List<Row> samples(int[] positions) {
    return Sampler.copy(rows, keys, positions, this::makeshiftId);
  }

  public Rows sample(IntStream positions) {
    return Sampler.rows(rows, keys, positions, this::makeshiftId);
  }

  /** For a row that has no id: it tells the row from its neighbours, whenever it is sampled. */
  private long makeshiftId(int row) {
    return Hashing.combine(Hashing.combine(codes[row], row), size()) >>> 1;
  }
}
