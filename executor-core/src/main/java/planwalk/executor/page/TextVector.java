package planwalk.executor.page;

import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Type;

/**
 * Text, as entry numbers in a shared heap. Moving rows moves only the numbers, and a heap with few
 * entries acts as a dictionary. Even a NULL row's number is that of some entry.
 */
public record TextVector(Type type, TextHeap heap, int[] ids, boolean @Nullable [] nulls)
    implements Vector {
  /** A vector with one row for each entry of a heap. */
  public static TextVector over(Type type, TextHeap heap, boolean @Nullable [] nulls) {
    return new TextVector(type, heap, Positions.range(0, heap.size()), nulls);
  }

  @Override
  public int size() {
    return ids.length;
  }

  @Override
  public @Nullable String get(int row) {
    return isNull(row) ? null : heap.get(ids[row]);
  }

  @Override
  public long bytes() {
    long text = (long) Math.min(size(), heap.size()) * heap.meanLength();
    return (long) size() * 2 * Integer.BYTES + text + Nulls.bytes(nulls);
  }

  @Override
  public TextVector gather(int[] rows) {
    int[] picked = Positions.gather(ids, rows);
    heap.prefetch(picked);
    return new TextVector(type, heap, picked, Nulls.gather(nulls, rows));
  }

  /** Whether the heap has so few entries that work is better done on each of them than each row. */
  public boolean isDictionary() {
    return heap.size() < size() / 2;
  }

  /** The same strings, in a heap that holds no more entries than there are rows. */
  public TextVector compact() {
    if (heap.size() <= size()) {
      return this;
    }
    TextHeap.Builder own = new TextHeap.Builder(size());
    for (int id : ids) {
      own.add(heap, id);
    }
    return over(type, own.buildCompact(), nulls);
  }
}
