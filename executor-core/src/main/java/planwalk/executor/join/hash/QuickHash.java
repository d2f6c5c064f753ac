package planwalk.executor.join.hash;

import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.Jobs;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;

/**
 * Codes for keys that are neither one number nor packed into one. They take a third of the
 * multiplications of {@link Hashing}'s, which must also serve to split rows evenly, again and
 * again. These need only differ, as a slot is picked by mixing them once more.
 */
final class QuickHash {
  private static final long ODD = 0x9FB21C651E98DF25L;

  private QuickHash() {}

  static long[] codes(Page keys, Jobs jobs) {
    long[] codes = new long[keys.size()];
    jobs.forStretches(
        codes.length,
        (from, count) -> {
          Page stretch = keys.slice(from, count);
          for (int i = 0; i < stretch.width(); i++) {
            Vector column = stretch.column(i);
            append(codes, from, codesOf(column), column.nulls());
          }
        });
    return codes;
  }

  /** NULL counts as 0, for the keys to which it equals itself. */
  private static void append(long[] codes, int from, long[] column, boolean @Nullable [] nulls) {
    for (int row = 0; row < column.length; row++) {
      long value = nulls != null && nulls[row] ? 0 : column[row];
      codes[from + row] = Long.rotateLeft(codes[from + row] * ODD, 31) + value;
    }
  }

  private static long[] codesOf(Vector column) {
    if (!(column instanceof TextVector text)) {
      return Hashing.codes(column);
    }
    TextHeap heap = text.heap();
    return text.isDictionary()
        ? Positions.gather(codesOf(heap, Positions.all(heap.size())), text.ids())
        : codesOf(heap, text.ids());
  }

  private static long[] codesOf(TextHeap heap, int[] ids) {
    long[] codes = new long[ids.length];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = heap.quickHash(ids[row]);
    }
    return codes;
  }
}
