package planwalk.planner.distribute;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;

/** Says a partial aggregate in plain SQL: {@code avg(x)} sends a count and a sum. */
final class Partials {
  private Partials() {}

  /** No SQL gives a float sum's rounding error, nor the states of a variance or a string_agg. */
  static boolean canBeSaid(Plan.AggregatePhase partial) {
    return partial.measures().stream().allMatch(Measure::addsUp);
  }

  /** A plan that gives the same keys and states. */
  static Plan inPlainSql(Plan.AggregatePhase partial, Ids ids) {
    Iterator<Column> states = partial.states().iterator();
    List<Measure> measures = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    partial.keys().forEach(key -> items.add(Item.passing(key.column())));
    for (Measure measure : partial.measures()) {
      boolean sums =
          measure.function() == AggregateFunction.SUM
              || measure.function() == AggregateFunction.AVG;
      Column first = states.next();
      measures.add(call(sums ? AggregateFunction.COUNT : measure.function(), measure, first));
      items.add(Item.passing(first));
      if (sums) {
        Column state = states.next();
        Column sum = ids.copyOf(state);
        measures.add(call(AggregateFunction.SUM, measure, sum));
        // A running sum of no values is 0.
        List<Expr> orZero = List.of(Expr.of(sum), new Expr.Literal(0L, Type.INTEGER, Span.NONE));
        items.add(new Item(state, new Expr.Call(Function.COALESCE, orZero, sum.type(), Span.NONE)));
      }
    }
    Plan grouped =
        new Plan.Aggregate(partial.id(), partial.span(), partial.input(), partial.keys(), measures);
    return new Plan.Project(ids.node(), partial.span(), grouped, items);
  }

  private static Measure call(AggregateFunction function, Measure like, Column column) {
    return new Measure(column, function, like.arguments(), false, like.filter(), like.span());
  }
}
