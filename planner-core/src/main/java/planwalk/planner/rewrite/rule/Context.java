package planwalk.planner.rewrite.rule;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Plan;

/**
 * What lies around the node that a rule looks at.
 *
 * @param result the columns of the root that the query returns
 */
public record Context(Plan root, List<Column> result, Ids ids) {
  /** The input under a new filter, or the input itself if there is nothing to test. */
  public Plan filter(Plan input, List<Expr> conjuncts) {
    return conjuncts.isEmpty() ? input : filter(ids.node(), input, conjuncts);
  }

  private static Plan filter(int id, Plan input, List<Expr> conjuncts) {
    Expr predicate = Exprs.and(conjuncts);
    Span span = predicate.span().isKnown() ? predicate.span() : input.span();
    return new Plan.Filter(id, span, input, predicate);
  }

  /** What is left of a filter, over a new input. */
  public static Plan remainder(Plan.Filter filter, Plan input, List<Expr> conjuncts) {
    return conjuncts.isEmpty() ? input : filter(filter.id(), input, conjuncts);
  }
}
