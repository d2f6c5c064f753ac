package planwalk.executor.join;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.watch.Sampler;

/** Rows of one side of a join, with their keys worked out. */
public final class KeyedRows {
  private final Page rows;
  private final Page keys;
  private final boolean @Nullable [] nullKeys;
  private final boolean exact;
  private volatile long @Nullable [] codes;

  public KeyedRows(Page rows, Page keys, boolean @Nullable [] nullKeys, boolean exact) {
    this.rows = rows;
    this.keys = keys;
    this.nullKeys = nullKeys;
    this.exact = exact;
  }

  public Page rows() {
    return rows;
  }

  public Page keys() {
    return keys;
  }

  /** The rows that can match nothing, because part of their key is NULL. */
  public boolean @Nullable [] nullKeys() {
    return nullKeys;
  }

  /** Whether equal codes also mean equal keys, as they do for a single integer. */
  public boolean exact() {
    return exact;
  }

  /** One for each row, worked out when first asked for. Equal keys have equal codes. */
  public long[] codes() {
    return codes(Jobs.ONE_BY_ONE);
  }

  public long[] codes(Jobs jobs) {
    long[] known = codes;
    if (known == null) {
      known = exact ? Hashing.codes(keys) : Hashing.codes(keys, jobs);
      codes = known;
    }
    return known;
  }

  /** A copy of these rows in another order. Keys are fetched only if they are read. */
  public KeyedRows reordered(int[] order, Jobs jobs) {
    return new KeyedRows(
        rows.copy(order, jobs), keys.select(order), Nulls.gather(nullKeys, order), exact);
  }

  public int size() {
    return rows.size();
  }

  public boolean hasNullKey(int row) {
    return nullKeys != null && nullKeys[row];
  }

  /** How many rows have no NULL key. */
  public int keyedCount() {
    return nullKeys == null ? size() : Positions.where(nullKeys, false).length;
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
    return Hashing.combine(Hashing.combine(codes()[row], row), size()) >>> 1;
  }
}
