package planwalk.planner.choose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.property.Equality;

/**
 * The order in which a node's rows are known to come: ascending, with NULLs last.
 *
 * @param places for each sort key in turn, the columns that hold it
 */
record RowOrder(List<Set<Column>> places) {
  static final RowOrder NONE = new RowOrder(List.of());

  /** The order of a node, given that of each join below it. */
  static RowOrder of(Plan plan, Function<Plan.Join, RowOrder> ofJoin) {
    return switch (plan) {
      case Plan.Scan it ->
          new RowOrder(
              it.table().clusteredKey().stream()
                  .takeWhile(it.positions()::contains)
                  .map(position -> Set.of(it.columnAt(position)))
                  .toList());
      case Plan.Sort it ->
          new RowOrder(
              it.keys().stream()
                  .takeWhile(RowOrder::isPlain)
                  .map(key -> columnsAmong(List.of(key.value())))
                  .toList());
      case Plan.Filter it -> of(it.input(), ofJoin);
      case Plan.Limit it -> of(it.input(), ofJoin);
      case Plan.Project it -> of(it.input(), ofJoin).through(it.items());
      case Plan.Join it -> ofJoin.apply(it);
      default -> NONE;
    };
  }

  /** The order in which a merge join on these keys finds its pairs. */
  static RowOrder ofKeys(List<Equality> keys) {
    return new RowOrder(
        keys.stream().map(key -> columnsAmong(List.of(key.left(), key.right()))).toList());
  }

  /** The keys in the sequence that finds this side already sorted by them, if there is one. */
  Optional<List<Equality>> arrange(List<Equality> keys, Side side) {
    List<Equality> left = new ArrayList<>(keys);
    List<Equality> arranged = new ArrayList<>();
    for (Set<Column> place : places) {
      Optional<Equality> next =
          left.stream()
              .filter(
                  key ->
                      key.operand(side) instanceof Expr.ColumnRef ref
                          && place.contains(ref.column()))
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      left.remove(next.get());
      arranged.add(next.get());
    }
    return left.isEmpty() ? Optional.of(arranged) : Optional.empty();
  }

  /** Whether rows in this order are already sorted by these keys. */
  boolean satisfies(List<Ordering> keys) {
    return keys.size() <= places.size()
        && IntStream.range(0, keys.size())
            .allMatch(
                i ->
                    isPlain(keys.get(i))
                        && keys.get(i).value() instanceof Expr.ColumnRef ref
                        && places.get(i).contains(ref.column()));
  }

  private static boolean isPlain(Ordering key) {
    return !key.descending() && !key.nullsFirst();
  }

  private RowOrder through(List<Item> items) {
    List<Set<Column>> renamed = new ArrayList<>();
    for (Set<Column> place : places) {
      renamed.add(
          items.stream()
              .filter(
                  it -> it.value() instanceof Expr.ColumnRef ref && place.contains(ref.column()))
              .map(Item::column)
              .collect(Collectors.toSet()));
    }
    return new RowOrder(renamed);
  }

  private static Set<Column> columnsAmong(List<Expr> exprs) {
    Set<Column> columns = new HashSet<>();
    for (Expr expr : exprs) {
      if (expr instanceof Expr.ColumnRef ref) {
        columns.add(ref.column());
      }
    }
    return columns;
  }
}
