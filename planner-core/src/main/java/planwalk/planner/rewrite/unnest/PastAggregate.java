package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.outline.PlanText;
import planwalk.planner.rewrite.rule.Context;
import planwalk.planner.rewrite.rule.Rewrite;
import planwalk.planner.rewrite.rule.Rule;

/**
 * {@code DependentJoin(D, Aggregate(keys, r))} becomes {@code Aggregate(keys + D, DependentJoin(D,
 * r))}.
 *
 * <p>Grouping by D keeps each value's rows apart. But an aggregate without keys gives a row even
 * for no input, and a grouped one does not. So a left join from D brings back the values that have
 * no group, and their NULL count becomes 0. Leaving that out is the classic COUNT bug.
 */
public final class PastAggregate implements Rule {
  private static final Rewrite.Title TITLE = DomainJoin.past("aggregate");

  @Override
  public Optional<Rewrite> apply(Plan node, Context context) {
    return DomainJoin.of(node).flatMap(join -> push(join, context));
  }

  private static Optional<Rewrite> push(DomainJoin join, Context context) {
    if (!(join.right() instanceof Plan.Aggregate aggregate)) {
      return Optional.empty();
    }
    if (aggregate.keys().isEmpty()) {
      return keepingEmptyGroups(join, aggregate, context);
    }
    return join.pushed(
        grouped(join, aggregate),
        TITLE,
        aggregate.span(),
        () ->
            "The aggregate now runs **once**. Grouping by each %s as well keeps their rows apart."
                .formatted(join.values()));
  }

  private static Plan grouped(DomainJoin join, Plan.Aggregate aggregate) {
    return PerValue.aggregate(aggregate, join.over(aggregate.input()), join.columns());
  }

  private static Optional<Rewrite> keepingEmptyGroups(
      DomainJoin join, Plan.Aggregate aggregate, Context context) {
    DomainJoin copy = join.copyFor(aggregate, context);
    Plan.Aggregate reading = (Plan.Aggregate) copy.right();
    List<Measure> measures = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    for (Measure measure : reading.measures()) {
      boolean isCount = measure.function() == AggregateFunction.COUNT;
      Column raw = isCount ? context.ids().copyOf(measure.column()) : measure.column();
      measures.add(measure.withColumn(raw));
      items.add(new Item(measure.column(), isCount ? orZero(raw, measure.span()) : Expr.of(raw)));
    }
    // The dependent join keeps its id, so that it is seen to move down.
    DomainJoin below = new DomainJoin(join.id(), join.span(), copy.domain(), reading);
    Match byValue = Match.of(JoinKind.LEFT, Exprs.notDistinct(join.columns(), copy.columns()));
    Plan groups =
        grouped(
            below,
            new Plan.Aggregate(reading.id(), reading.span(), reading.input(), List.of(), measures));
    Plan padded = new Plan.Join(copy.id(), aggregate.span(), join.domain(), groups, byValue);
    boolean counts = !items.stream().allMatch(Item::passesThrough);
    List<Item> output = Item.andPassing(items, join.columns());
    return join.pushed(
        counts ? new Plan.Project(context.ids().node(), aggregate.span(), padded, output) : padded,
        TITLE,
        aggregate.span(),
        () ->
            "The aggregate now runs **once**, with a group for each %s. A value with no row in %s has no group, so a left join brings it back with %s."
                .formatted(
                    join.values(),
                    PlanText.name(aggregate),
                    counts ? "a count of **0**" : "**NULL**"));
  }

  private static Expr orZero(Column count, Span span) {
    Expr zero = new Expr.Literal(0L, count.type(), Span.NONE);
    return new Expr.Call(Function.COALESCE, List.of(Expr.of(count), zero), count.type(), span);
  }
}
