package planwalk.planner.inspect;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.function.Function;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** How a query uses its IN subqueries, which decides whether Spark's semantics can change it. */
final class InUses {
  /** Both are seen through AND, OR and NOT. */
  private record Use(boolean isNegated, boolean onlyFilters) {}

  private final List<Use> uses = new ArrayList<>();

  InUses(Plan asWritten) {
    for (Plan node : Plans.nodesWithSubqueries(asWritten).toList()) {
      Use use = new Use(false, node instanceof Plan.Filter || node instanceof Plan.Join);
      Plans.expressions(node).forEach(expr -> find(expr, use));
    }
  }

  private void find(Expr expr, Use use) {
    if (expr instanceof Expr.Any any && any.isIn()) {
      uses.add(use);
    }
    Function function = expr instanceof Expr.Call call ? call.function() : null;
    Use below =
        function == Function.AND || function == Function.OR
            ? use
            : function == Function.NOT
                ? new Use(!use.isNegated, use.onlyFilters)
                : new Use(false, false);
    Exprs.children(expr).forEach(child -> find(child, below));
  }

  boolean hasIn() {
    return uses.stream().anyMatch(use -> !use.isNegated);
  }

  boolean hasNotIn() {
    return uses.stream().anyMatch(Use::isNegated);
  }

  /** Whether each only keeps or drops a row, for which NULL and FALSE come to the same. */
  boolean onlyFilter() {
    return uses.stream().allMatch(Use::onlyFilters);
  }
}
