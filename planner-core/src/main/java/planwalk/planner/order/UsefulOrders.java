package planwalk.planner.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.order.JoinGraph.Operator;

/** Which orders of rows could spare a later merge join, or the sort above, some sorting. */
final class UsefulOrders {
  /** Columns that are a key of a join that is done once these relations are together. */
  private record Use(Set<Column> columns, RelationSet until) {}

  private final List<Use> uses = new ArrayList<>();
  private final Set<Column> sortKeys;

  UsefulOrders(Moves moves, Set<Column> sortKeys) {
    this.sortKeys = sortKeys;
    moves.graph.conjuncts.forEach(it -> add(it.test(), it.needs()));
    moves.equalSets.forEach(it -> uses.add(new Use(Set.copyOf(it.columns()), it.relations())));
    for (Operator operator : moves.graph.operators) {
      if (operator.isWhole()) {
        Exprs.conjuncts(operator.join().match().conditionAndTest())
            .forEach(test -> add(test, operator.needs()));
      }
    }
  }

  private void add(Expr test, RelationSet needs) {
    if (Equality.of(test).isPresent()) {
      uses.add(new Use(Exprs.columns(test), needs));
    }
  }

  /** The columns by which it could still pay to have the rows of this set sorted. */
  Set<Column> after(RelationSet set) {
    Set<Column> wanted = new HashSet<>(sortKeys);
    uses.stream().filter(it -> !it.until.isWithin(set)).forEach(it -> wanted.addAll(it.columns));
    return wanted;
  }

  /** As much of an order as is of use. */
  static List<Set<Column>> cut(List<Set<Column>> order, Set<Column> wanted) {
    return order.stream()
        .map(place -> place.stream().filter(wanted::contains).collect(Collectors.toSet()))
        .takeWhile(place -> !place.isEmpty())
        .toList();
  }
}
