package planwalk.executor.join.range;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.SqlException;
import planwalk.executor.join.KeyedRows;
import planwalk.executor.order.OrderCodes;
import planwalk.executor.page.Nulls;
import planwalk.executor.page.Page;
import planwalk.executor.runtime.Execution;
import planwalk.executor.runtime.Projection;

/** Works out a join's bounds for either side, so that a match always has held ≤ streamed. */
final class Bounds {
  /**
   * The ranks of some rows.
   *
   * @param byBound for each bound, the {@link OrderCodes order code} of each row. Values that share
   *     one only add candidates
   * @param hopeless the rows that a NULL keeps from matching anything
   */
  record Ranked(long[][] byBound, boolean @Nullable [] hopeless) {
    boolean canMatch(int row) {
      return hopeless == null || !hopeless[row];
    }
  }

  private final List<Bound> bounds;
  private final Projection held;
  private final Projection streamed;

  Bounds(List<Bound> bounds, Execution execution) {
    this.bounds = bounds;
    this.held = new Projection(bounds.stream().map(Bound::held).toList(), execution);
    this.streamed = new Projection(bounds.stream().map(Bound::streamed).toList(), execution);
  }

  Optional<Ranked> ofHeld(KeyedRows rows) {
    return rank(held, rows);
  }

  Optional<Ranked> ofStreamed(KeyedRows rows) {
    return rank(streamed, rows);
  }

  private Optional<Ranked> rank(Projection side, KeyedRows rows) {
    Page values;
    try {
      values = side.apply(rows.rows());
    } catch (SqlException _) {
      // An earlier conjunct may guard this one. Testing each pair raises the error if it is real.
      return Optional.empty();
    }
    long[][] ranks = new long[bounds.size()][];
    boolean[] hopeless = rows.nullKeys();
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = OrderCodes.of(values.column(i), !bounds.get(i).heldIsLess());
      hopeless = Nulls.either(hopeless, values.column(i).nulls());
    }
    return Optional.of(new Ranked(ranks, hopeless));
  }
}
