package planwalk.planner.rewrite.subquery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Ordered;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Node(… subquery …)} becomes {@code DependentJoin(Project(subquery, OneRow), Node(… column
 * …))}, for VALUES, a series and LIMIT.
 *
 * <p>Their expressions are evaluated once and not for each row of an input, so the subquery is
 * given one row to be joined with. The join need not keep rows in order, so a sort restores it.
 */
public final class SubqueryWithoutInput implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Compute the subquery first", "Subquery first");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    boolean evaluatesOnce =
        node instanceof Plan.Values || node instanceof Plan.Series || node instanceof Plan.Limit;
    if (!evaluatesOnce || Plans.expressions(node).stream().noneMatch(Exprs::hasSubquery)) {
      return Optional.empty();
    }
    Ids ids = context.ids();
    List<Item> items = new ArrayList<>();
    Plan reading =
        Plans.mapExpressions(
            node,
            expr -> {
              if (!Exprs.hasSubquery(expr)) {
                return expr;
              }
              Column column = ids.column("value" + (items.size() + 1), "", expr.type());
              items.add(new Item(column, expr));
              return new Expr.ColumnRef(column, expr.span());
            });
    Plan oneRow = Plan.Values.oneRow(ids.node(), node.span());
    Plan values = new Plan.Project(ids.node(), node.span(), oneRow, items);
    Ordered rows = Ordered.of(reading);
    Plan join =
        new Plan.DependentJoin(
            ids.node(), node.span(), values, rows.plan(), Match.CROSS, Expr.TRUE);
    return Rewrite.of(
        rows.keys().isEmpty() ? join : new Plan.Sort(ids.node(), node.span(), join, rows.keys()),
        TITLE,
        items.getFirst().value().span(),
        () -> "This subquery is needed only **once**, so it is computed first and handed over.");
  }
}
