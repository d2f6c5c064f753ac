package planwalk.executor.expression;

import org.jspecify.annotations.Nullable;
import planwalk.executor.expression.kernel.Selections;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;

/**
 * The rows of a page that still need an answer. Later operands see only these, which is how {@code
 * x <> 0 AND 1 / x > 2} stays safe.
 */
final class Undecided {
  private Page page;

  /** Where the rows stand in the whole page. No array means that none has gone. */
  private int @Nullable [] rows;

  /** A narrowing of {@link #page} that waits until something reads it. */
  private int @Nullable [] pending;

  Undecided(Page whole) {
    page = whole;
  }

  boolean isEmpty() {
    return rows != null && rows.length == 0;
  }

  Page page() {
    if (pending != null) {
      page = page.select(pending);
      pending = null;
    }
    return page;
  }

  /** Where the rows stand in the whole page. */
  int[] rows() {
    return rows == null ? Positions.range(0, page.size()) : rows;
  }

  /** Where some rows of {@link #page()} stand in the whole page. */
  int[] locate(int[] picked) {
    return rows == null ? picked : Positions.gather(rows, picked);
  }

  /** Keeps only these rows of {@link #page()}. */
  void keep(int[] picked) {
    if (picked.length < page().size()) {
      rows = locate(picked);
      pending = picked;
    }
  }

  /** Keeps all but these rows of {@link #page()}. */
  void drop(int[] picked) {
    if (picked.length > 0) {
      keep(Selections.complement(picked, page().size()));
    }
  }
}
