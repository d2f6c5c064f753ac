package planwalk.planner.logical;

/**
 * A column and the expression that gives it. A column of the node's own input may pass through
 * under its id, once. Anything else, an outer query's column too, needs a new column.
 */
public record Item(Column column, Expr value) {
  public static Item passing(Column column) {
    return new Item(column, Expr.of(column));
  }

  public boolean passesThrough() {
    return value instanceof Expr.ColumnRef ref && ref.column().equals(column);
  }
}
