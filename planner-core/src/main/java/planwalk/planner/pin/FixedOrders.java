package planwalk.planner.pin;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.HintTable;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.order.Together;
import planwalk.planner.outline.Words;

/**
 * Turns each joinOrder into what the search for an order understands: for each of its joins, the
 * tables that must be joined with each other before any other.
 */
public final class FixedOrders {
  private final BoundQuery query;
  private final Leaves leaves;
  private final List<Hint.Order> orders;

  /** For a query whose subqueries have become joins. */
  public FixedOrders(BoundQuery query) {
    this.query = query;
    this.leaves = new Leaves(query);
    this.orders =
        query.hints().all().stream()
            .filter(Hint.Order.class::isInstance)
            .map(Hint.Order.class::cast)
            .toList();
  }

  public boolean isEmpty() {
    return orders.isEmpty();
  }

  public List<Together> groups() {
    List<Together> groups = new ArrayList<>();
    for (Hint.Order order : orders) {
      // A WITH query may have been copied, and each copy is ordered by itself.
      for (Plan.AnyJoin top :
          leaves.requireMeeting(query.plan(), order.tree().tables(), order.span())) {
        parts(order.tree())
            .forEach(part -> groups.add(new Together(ids(top, part), () -> refusal(order, part))));
      }
    }
    for (Set<Integer> kept : query.hints().keptJoins()) {
      groups.add(
          new Together(kept, () -> Pin.impossible(Span.NONE, "the joins cannot keep their order")));
    }
    return groups;
  }

  /** The search moves no table out of a grouping or a limit, and is silent about that. */
  public void check(Plan chosen) {
    for (Hint.Order order : orders) {
      for (Plan.AnyJoin top : leaves.requireMeeting(chosen, order.tree().tables(), order.span())) {
        for (Hint.Tree part : parts(order.tree()).toList()) {
          if (part instanceof Hint.Pair pair
              && Plans.nodes(top, Plan.AnyJoin.class).noneMatch(join -> joinsJust(join, pair))) {
            throw refusal(order, part);
          }
        }
      }
    }
  }

  private boolean joinsJust(Plan.AnyJoin join, Hint.Pair pair) {
    return (isJust(join.left(), pair.first()) && isJust(join.right(), pair.second()))
        || (isJust(join.left(), pair.second()) && isJust(join.right(), pair.first()));
  }

  /** Whether an input has these tables, and no other that the user wrote. */
  private boolean isJust(Plan input, Hint.Tree part) {
    return part.tables().stream().allMatch(table -> leaves.has(input, table))
        && Leaves.of(input).stream()
            .allMatch(leaf -> isOf(leaf, part) || leaves.written(leaf).isEmpty());
  }

  private boolean isOf(Plan leaf, Hint.Tree part) {
    return part.tables().stream().anyMatch(table -> leaves.has(leaf, table));
  }

  private Set<Integer> ids(Plan top, Hint.Tree part) {
    return Leaves.of(top).stream()
        .filter(leaf -> isOf(leaf, part))
        .map(Plan::id)
        .collect(Collectors.toSet());
  }

  /** Smallest first. One table is a part too, since a view may have joins of its own. */
  private static Stream<Hint.Tree> parts(Hint.Tree tree) {
    return switch (tree) {
      case Hint.Single _ -> Stream.of(tree);
      case Hint.Pair it ->
          Stream.concat(Stream.concat(parts(it.first()), parts(it.second())), Stream.of(tree));
    };
  }

  private static SqlException refusal(Hint.Order order, Hint.Tree part) {
    String tables = Words.list(part.tables().stream().map(HintTable::name).toList());
    String subject = part instanceof Hint.Single ? "the tables of " + tables : tables;
    return Pin.impossible(
            order.span(), subject + " cannot be joined with each other before any other table")
        .withHint(
            "No join is moved past most outer joins, into or out of a WITH query, "
                + "a grouping or a limit, or past a condition that can fail. Nor can two hints ask for different orders.");
  }
}
