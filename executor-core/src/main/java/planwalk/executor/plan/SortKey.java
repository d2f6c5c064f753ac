package planwalk.executor.plan;

import planwalk.executor.expression.Scalar;
import planwalk.executor.order.ByteKeys;

/** One thing to sort by. */
public record SortKey(Scalar value, boolean descending, boolean nullsFirst) {
  public ByteKeys.Direction direction() {
    return new ByteKeys.Direction(descending, nullsFirst);
  }
}
