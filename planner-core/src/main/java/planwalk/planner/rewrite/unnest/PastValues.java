package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Values(rows))} becomes {@code Project(CASE n …, Join(D, Values(1…n)))}.
 *
 * <p>The row numbers read nothing of D, and the project picks each numbered row's expressions.
 */
public final class PastValues implements Rule {
  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.Values values)) {
      return Optional.empty();
    }
    Column number = context.ids().column("row", "", Type.BIGINT);
    List<List<Expr>> numbers = new ArrayList<>();
    for (long n = 1; n <= values.rows().size(); n++) {
      numbers.add(List.of(Exprs.bigint(n)));
    }
    List<Item> items = new ArrayList<>();
    for (Column column : values.columns()) {
      List<Expr> branches = new ArrayList<>();
      for (int row = 0; row < numbers.size(); row++) {
        if (row < numbers.size() - 1) {
          branches.add(Exprs.test(Function.EQUAL, Expr.of(number), numbers.get(row).getFirst()));
        }
        branches.add(values.rows().get(row).get(items.size()));
      }
      Expr choice = new Expr.Call(Function.CASE, branches, column.type(), values.span());
      items.add(new Item(column, branches.size() == 1 ? branches.getFirst() : choice));
    }
    Plan numbered = new Plan.Values(values.id(), values.span(), List.of(number), numbers);
    Plan pairs = new Plan.Join(join.id(), join.span(), join.domain(), numbered, Match.CROSS);
    return join.pushed(
        new Plan.Project(
            context.ids().node(), values.span(), pairs, Item.andPassing(items, join.columns())),
        DomainJoin.past("values"),
        values.span(),
        () ->
            "Each %s is paired with **every row number**, and a project computes that row."
                .formatted(join.values()));
  }
}
