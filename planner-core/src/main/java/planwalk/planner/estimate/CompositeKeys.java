package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.EqualColumns;
import planwalk.planner.logical.property.Equality;

/**
 * Tells which of a join's equalities make one key. Two do if, on each side, one table has both of
 * their columns, or columns that equal them. Those that lead to different tables are independent.
 */
final class CompositeKeys {
  private final ColumnFacts facts;
  private final Plan.AnyJoin join;

  private CompositeKeys(ColumnFacts facts, Plan.AnyJoin join) {
    this.facts = facts;
    this.join = join;
  }

  static List<List<Equality>> among(
      List<Equality> equalities, Plan.AnyJoin join, ColumnFacts facts) {
    CompositeKeys judge = new CompositeKeys(facts, join);
    List<List<Equality>> keys = new ArrayList<>();
    for (Equality equality : equalities) {
      keys.stream()
          .filter(key -> judge.goTogether(key.getFirst(), equality))
          .findFirst()
          .ifPresentOrElse(
              key -> key.add(equality), () -> keys.add(new ArrayList<>(List.of(equality))));
    }
    return keys;
  }

  private boolean goTogether(Equality a, Equality b) {
    return goTogether(a.left(), b.left(), join.left())
        && goTogether(a.right(), b.right(), join.right());
  }

  /** A computed value, such as a group's minimum, is taken to depend on the rest of its key. */
  private boolean goTogether(Expr a, Expr b, Plan side) {
    if (!(a instanceof ColumnRef first && b instanceof ColumnRef second)
        || facts.origin(a).isEmpty()
        || facts.origin(b).isEmpty()
        || areOfOneTable(first.column(), second.column())) {
      return true;
    }
    EqualColumns equal = equalColumnsIn(side);
    List<Column> likeSecond = equal.with(second.column());
    return equal.with(first.column()).stream()
        .anyMatch(one -> likeSecond.stream().anyMatch(other -> areOfOneTable(one, other)));
  }

  private boolean areOfOneTable(Column a, Column b) {
    return facts.haveOneSource(Stream.of(a, b));
  }

  private static EqualColumns equalColumnsIn(Plan side) {
    EqualColumns equal = new EqualColumns();
    Plans.nodes(side, Plan.AnyJoin.class)
        .forEach(below -> Exprs.conjuncts(below.condition()).forEach(equal::add));
    return equal;
  }
}
