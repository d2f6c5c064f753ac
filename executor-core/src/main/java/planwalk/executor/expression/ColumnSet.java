package planwalk.executor.expression;

import planwalk.executor.page.KeyBitmap;
import planwalk.executor.page.KeyRange;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.PackedColumn;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;

/** A column IN a list of whole numbers, dates or decimals that lie close enough for a bit each. */
record ColumnSet(int column, KeyBitmap members, Evaluator asWritten) implements Evaluator {
  private static final long WIDEST_RANGE = 1 << 20;

  /** The list as such a set if it is one, and otherwise as written. */
  static Evaluator recognize(Scalar sought, Vector constants, Evaluator asWritten) {
    if (!(sought instanceof Scalar.Input input)
        || !(constants instanceof LongVector longs)
        || longs.nulls() != null) {
      return asWritten;
    }
    KeyRange range = KeyRange.of(longs.values(), null);
    return range.width() > WIDEST_RANGE
        ? asWritten
        : new ColumnSet(input.index(), KeyBitmap.of(longs.values(), null, range), asWritten);
  }

  @Override
  public Vector evaluate(Page page) {
    return asWritten.evaluate(page);
  }

  @Override
  public int[] select(Page page) {
    PackedColumn packed = page.packed(column);
    return packed == null ? asWritten.select(page) : packed.among(members);
  }
}
