package planwalk.planner.rewrite.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;
import planwalk.planner.estimate.Estimator;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code SemiJoin(l, r, l.k = r.k AND x < r.y)} becomes {@code SemiJoin(l, Aggregate(max(y) by k,
 * r), l.k = r.k AND x < max)}, and likewise for anti, mark and existence joins.
 *
 * <p>Some y is above x exactly if the greatest is. For ANY and ALL a NULL y counts too, as it turns
 * FALSE into NULL, so there the NULLs make a group of their own.
 */
public final class KeepExtremes implements Rule {
  private static final Rewrite.Title TITLE =
      new Rewrite.Title("Keep only the extreme values", "Keep extremes");

  /** An inequality whose operand at {@code place} is of the right side, and the other not. */
  private record Bound(Expr.Call call, int place) {
    static Optional<Bound> of(Expr expr, Plan.Join join) {
      if (!(expr instanceof Expr.Call call && call.function().isInequality())) {
        return Optional.empty();
      }
      List<Column> right = join.right().columns();
      int place = Exprs.reads(call.argument(0), right) ? 0 : 1;
      return Optional.of(new Bound(call, place))
          .filter(it -> Exprs.reads(it.value(), right) && Effects.isSafe(call))
          .filter(it -> right.containsAll(Exprs.columns(it.value())))
          .filter(_ -> !Exprs.reads(call.argument(1 - place), right));
    }

    Expr value() {
      return call.argument(place);
    }

    AggregateFunction extreme() {
      boolean isBelow = call.function().isLess() == (place == 0);
      return isBelow ? AggregateFunction.MIN : AggregateFunction.MAX;
    }

    Expr against(Column extreme) {
      List<Expr> operands = new ArrayList<>(call.arguments());
      operands.set(place, Expr.of(extreme));
      return call.withArguments(operands);
    }
  }

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    if (!(node instanceof Plan.Join join)
        || join.kind().emitsPairs()
        || join.right() instanceof Plan.Aggregate
        || !Effects.isSafe(join.condition())) {
      return Optional.empty();
    }
    Expr test = join.match().test();
    return (test == null ? Exprs.conjuncts(join.condition()) : List.of(test))
        .stream()
            .flatMap(it -> Bound.of(it, join).stream())
            .flatMap(bound -> group(join, bound, context).stream())
            .findFirst();
  }

  private static Optional<Rewrite> group(Plan.Join join, Bound bound, Context context) {
    List<Expr> others = new ArrayList<>(Exprs.conjuncts(join.condition()));
    if (join.match().test() == null) {
      others.remove(bound.call());
    }
    List<Column> keys =
        join.right().columns().stream().filter(Exprs.columns(Exprs.and(others))::contains).toList();
    Estimator estimator = new Estimator(context.around(join));
    // A few left rows meet only a few groups, and are better joined as they are.
    return Shrinkage.of(join.right(), keys, estimator)
        .filter(it -> it.groups() < estimator.of(join.left()).rows())
        .flatMap(it -> rewrite(join, bound, keys, others, it, context));
  }

  private static Optional<Rewrite> rewrite(
      Plan.Join join,
      Bound bound,
      List<Column> keys,
      List<Expr> others,
      Shrinkage shrinkage,
      Context context) {
    Expr value = bound.value();
    String name = bound.extreme().sqlName() + "(" + ExprText.of(value) + ")";
    Column extreme = context.ids().column(name, "", value.type());
    var measure = new Measure(extreme, bound.extreme(), List.of(value), false, null, value.span());
    List<Item> items = new ArrayList<>(Item.passing(keys));
    Match match = join.match();
    if (match.test() == null) {
      match = match.withCondition(Exprs.and(Exprs.and(others), bound.against(extreme)));
    } else {
      Expr isNull = Exprs.test(Function.IS_NULL, value);
      items.add(new Item(context.ids().column(ExprText.of(isNull), "", Type.BOOLEAN), isNull));
      match = new Match(match.kind(), match.condition(), match.mark(), bound.against(extreme));
    }
    Plan grouped =
        new Plan.Aggregate(
            context.ids().node(), join.right().span(), join.right(), items, List.of(measure));
    return Rewrite.of(
        Plans.withInput(join.withMatch(match), 1, grouped),
        TITLE,
        bound.call().span(),
        () ->
            "If any row passes %s, the one with the %s %s does. So the join needs only that%s: %s."
                .formatted(
                    ExprText.of(bound.call()),
                    bound.extreme() == AggregateFunction.MAX ? "greatest" : "least",
                    ExprText.of(value),
                    (keys.isEmpty() ? "" : " for each " + PlanText.list(keys))
                        + (join.match().test() == null ? "" : ", and any NULL"),
                    shrinkage.inWords()));
  }
}
