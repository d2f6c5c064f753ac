package planwalk.planner.logical;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A column and the expression that gives it. A column of the node's own input may pass through
 * under its id, once. Anything else, an outer query's column too, needs a new column.
 */
public record Item(Column column, Expr value) {
  public static Item passing(Column column) {
    return new Item(column, Expr.of(column));
  }

  public static List<Item> passing(Collection<Column> columns) {
    return columns.stream().map(Item::passing).toList();
  }

  /** These items, and then those columns passing through. */
  public static List<Item> andPassing(List<Item> items, Collection<Column> columns) {
    return Stream.concat(items.stream(), columns.stream().map(Item::passing)).toList();
  }

  public boolean passesThrough() {
    return value instanceof Expr.ColumnRef ref && ref.column().equals(column);
  }
}
