package planwalk.executor.join;

import java.util.List;
import planwalk.executor.page.Hashing;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/** Works out the keys of either side's rows, and compares them. */
final class JoinKeys {
  private final List<JoinSpec.Key> keys;
  private final Projection left;
  private final Projection right;

  JoinKeys(List<JoinSpec.Key> keys, Execution execution) {
    this.keys = keys;
    this.left = new Projection(keys.stream().map(JoinSpec.Key::left).toList(), execution);
    this.right = new Projection(keys.stream().map(JoinSpec.Key::right).toList(), execution);
  }

  /** Whether the key is one integer, which is then its own code. */
  boolean isOneInteger() {
    return keys.size() == 1 && keys.getFirst().left().type().isInteger();
  }

  KeyedRows of(Side side, Page rows) {
    Page values = (side == Side.LEFT ? left : right).apply(rows);
    if (keys.isEmpty()) {
      return new KeyedRows(rows, values, new long[rows.size()], null, true);
    }
    long[] codes = codes(values, 0);
    for (int i = 1; i < keys.size(); i++) {
      codes = combine(codes, codes(values, i));
    }
    boolean[] nullKeys = null;
    for (int i = 0; i < keys.size(); i++) {
      nullKeys = Nulls.either(nullKeys, keys.get(i).nullSafe() ? null : values.column(i).nulls());
    }
    boolean exact =
        keys.size() == 1
            && values.column(0) instanceof LongVector longs
            && (longs.nulls() == null || !keys.getFirst().nullSafe());
    return new KeyedRows(rows, values, codes, nullKeys, exact);
  }

  /** The pairs, of those with equal codes, whose keys really are equal. */
  static Pairs confirm(Pairs pairs, KeyedRows streamed, KeyedRows held) {
    if (streamed.exact() && held.exact()) {
      return pairs;
    }
    for (int i = 0; i < held.keys().width(); i++) {
      pairs = pairs.keep(equal(pairs, streamed.keys().column(i), held.keys().column(i)));
    }
    return pairs;
  }

  private static int[] equal(Pairs pairs, Vector streamed, Vector held) {
    int[] equal = new int[pairs.size()];
    int count = 0;
    for (int pair = 0; pair < equal.length; pair++) {
      int a = pairs.streamed()[pair];
      int b = pairs.held()[pair];
      // Only a null-safe key brings a NULL this far.
      boolean same =
          (streamed.isNull(a) || held.isNull(b))
              ? streamed.isNull(a) == held.isNull(b)
              : Vectors.compare(streamed, a, held, b) == 0;
      equal[count] = pair;
      count += same ? 1 : 0;
    }
    return Positions.trim(equal, count);
  }

  /** The codes of one key column. A NULL that equals other NULLs has code 0. */
  private long[] codes(Page values, int key) {
    long[] codes = Hashing.codes(values.column(key));
    boolean[] nulls = values.column(key).nulls();
    if (nulls != null && keys.get(key).nullSafe()) {
      codes = codes.clone();
      for (int row : Positions.where(nulls, true)) {
        codes[row] = 0;
      }
    }
    return codes;
  }

  private static long[] combine(long[] a, long[] b) {
    long[] combined = new long[a.length];
    for (int row = 0; row < combined.length; row++) {
      combined[row] = Hashing.combine(a[row], b[row]);
    }
    return combined;
  }
}
