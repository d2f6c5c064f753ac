package planwalk.planner.rewrite.unnest;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.logical.property.Keys;

/**
 * In {@code FROM a, b WHERE a.x = outer.x AND b.y = outer.y}, only the outer values tie a to b.
 * Computed without a domain, such a subquery would pair every row of a with every row of b.
 */
final class CrossProducts {
  private CrossProducts() {}

  /** Whether some join has these columns on both its sides, and no equality between the sides. */
  static boolean arises(Plan subquery, Collection<Column> tiedToOuter) {
    return Plans.nodes(subquery)
        .anyMatch(
            node ->
                node instanceof Plan.Join join
                    && join.kind() == JoinKind.INNER
                    && join.inputs().stream().allMatch(side -> isTied(side, tiedToOuter))
                    && !hasEquality(join, subquery));
  }

  private static boolean isTied(Plan side, Collection<Column> tiedToOuter) {
    return !Collections.disjoint(side.columns(), tiedToOuter) && !Keys.hasAtMostOneRow(side);
  }

  /** The equality may still be in a filter above the join. */
  private static boolean hasEquality(Plan.Join join, Plan subquery) {
    List<Column> left = join.left().columns();
    List<Column> right = join.right().columns();
    return Plans.nodes(subquery)
        .filter(node -> node instanceof Plan.Filter || node instanceof Plan.Join)
        .flatMap(node -> Exprs.conjuncts(Plans.condition(node)).stream())
        .anyMatch(conjunct -> Equality.between(conjunct, left, right).isPresent());
  }
}
