package planwalk.planner.logical.property;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.error.Span;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/**
 * A plan, and the order that its rows are in, for a rewrite that must restore that order. The plan
 * gives every column that the keys read.
 */
public record Ordered(Plan plan, List<Ordering> keys) {
  /** There are no keys if the rows are in no known order. */
  public static Ordered of(Plan plan) {
    return switch (plan) {
      case Plan.Sort it -> new Ordered(it, it.keys());
      case Plan.Series it when it.step() instanceof Expr.Literal(Long step, Type _, Span _) ->
          new Ordered(it, List.of(new Ordering(Expr.of(it.column()), step < 0, false)));
      case Plan.Filter it -> of(it.input()).under(it);
      case Plan.Limit it -> of(it.input()).under(it);
      case Plan.Project it -> of(it.input()).passedBy(it);
      default -> new Ordered(plan, List.of());
    };
  }

  private Ordered under(Plan.Unary node) {
    return new Ordered(Plans.withInput(node, plan), keys);
  }

  private Ordered passedBy(Plan.Project project) {
    Set<Column> read = new LinkedHashSet<>();
    keys.forEach(key -> read.addAll(Exprs.columns(key.value())));
    return new Ordered(Plans.alsoPassing(project, plan, read), keys);
  }
}
