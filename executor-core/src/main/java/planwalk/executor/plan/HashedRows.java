package planwalk.executor.plan;

import java.util.List;
import planwalk.executor.expression.Scalar;
import planwalk.executor.table.Placement;
import planwalk.executor.type.Type;

/** Tells, from a worker's part of a plan, whether a key has already picked its rows' worker. */
public final class HashedRows {
  private HashedRows() {}

  /** Whether the rows were placed or shuffled on exactly these keys, which read their columns. */
  public static boolean areHashedOn(PhysicalPlan rows, List<Scalar> keys) {
    return keys.size() == 1 && isHashedOn(rows, keys.getFirst());
  }

  private static boolean isHashedOn(PhysicalPlan rows, Scalar key) {
    if (rows instanceof PhysicalPlan.Exchange exchange) {
      return exchange.to() instanceof Routing.Stay
          ? isHashedOn(exchange.input(), key)
          : exchange.to().equals(new Routing.Hash(List.of(key)));
    }
    if (!(key instanceof Scalar.Input(int column, Type _))) {
      return false;
    }
    return switch (rows) {
      case PhysicalPlan.Scan scan ->
          scan.table()
              .placement()
              .equals(new Placement.Hashed(List.of(scan.columns().get(column))));
      case PhysicalPlan.Filter filter -> isHashedOn(filter.input(), filter.outputs().get(column));
      case PhysicalPlan.Project project ->
          isHashedOn(project.input(), project.expressions().get(column));
      case PhysicalPlan.Aggregate aggregate ->
          column < aggregate.keys().size()
              && isHashedOn(aggregate.input(), aggregate.keys().get(column));
      case PhysicalPlan.Sort sort -> isHashedOn(sort.input(), key);
      case PhysicalPlan.Limit limit -> isHashedOn(limit.input(), key);
      case PhysicalPlan.Join join -> isPairHashedOn(join, join.outputs().get(column));
      default -> false;
    };
  }

  private static boolean isPairHashedOn(PhysicalPlan.Join join, int column) {
    int leftWidth = join.left().fields().size();
    return column < leftWidth
        ? isHashedOn(join.left(), column)
        : join.spec().kind().emitsPairs() && isHashedOn(join.right(), column - leftWidth);
  }

  private static boolean isHashedOn(PhysicalPlan rows, int column) {
    return isHashedOn(rows, new Scalar.Input(column, rows.types().get(column)));
  }
}
