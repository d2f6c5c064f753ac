package planwalk.planner.rewrite.subquery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code Node(… random() … subquery …, input)} becomes {@code Node(… column … subquery …,
 * Project(random(), input))}, when the random number decides whether a subquery is reached.
 *
 * <p>The join tests that guard and the node then tests it again, so both must see the same number.
 */
public final class DrawRandomFirst implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Draw the random numbers first", "Random first");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Unary unary)
        || GuardedSubquery.firstIn(unary).filter(it -> Effects.isVolatile(it.guard())).isEmpty()) {
      return Optional.empty();
    }
    List<Item> draws = new ArrayList<>();
    UnaryOperator<Expr> drawFirst =
        part -> {
          if (!(part instanceof Expr.Call call && call.function().isVolatile())) {
            return part;
          }
          Column column = context.ids().column(context.ids().freshName("draw"), "", call.type());
          draws.add(new Item(column, call));
          return new Expr.ColumnRef(column, call.span());
        };
    Plan reading = Plans.mapExpressions(node, expr -> Exprs.transform(expr, drawFirst));
    Span span = draws.getFirst().value().span();
    List<Item> items = Item.andPassing(draws, unary.input().columns());
    return Rewrite.of(
        Plans.withInput(
            reading, 0, new Plan.Project(context.ids().node(), span, unary.input(), items)),
        TITLE,
        span,
        () ->
            "random() decides which rows reach a subquery that can fail, so each row draws its number **once**, beforehand.");
  }
}
