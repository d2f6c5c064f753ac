package planwalk.planner.rewrite.shrink;

import static planwalk.executor.plan.AggregateFunction.COUNT;
import static planwalk.executor.plan.AggregateFunction.SUM;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Ids;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.outline.ExprText;

/** Measures, each worked out in two rounds: a count, for one, is the sum of smaller counts. */
final class SplitMeasures {
  final List<Measure> first = new ArrayList<>();
  final List<Measure> second = new ArrayList<>();

  /** The measures' own columns, from those of the second round. */
  final List<Item> results = new ArrayList<>();

  private final Ids ids;

  SplitMeasures(Ids ids) {
    this.ids = ids;
  }

  static boolean canSplit(Measure measure) {
    // The first round also sees rows that the join would have dropped.
    return measure.addsUp()
        && !measure.distinct()
        && measure.inputs().stream().allMatch(Effects::isSafe);
  }

  /** Whether it comes to the same however often each row is repeated. */
  static boolean ignoresRepeats(Measure measure) {
    boolean ignores =
        switch (measure.function()) {
          case MIN, MAX, BOOL_AND, BOOL_OR -> true;
          case STRING_AGG -> false;
          case COUNT, SUM, AVG, VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP -> measure.distinct();
        };
    return ignores && measure.inputs().stream().noneMatch(Effects::isVolatile);
  }

  void keepWhole(Measure measure) {
    second.add(measure);
    results.add(Item.passing(measure.column()));
  }

  void split(Measure measure) {
    Type type = measure.column().type();
    Expr result =
        switch (measure.function()) {
          case COUNT -> {
            Expr zero = new Expr.Literal(0L, type, measure.span());
            List<Expr> orZero = List.of(Exprs.cast(twice(measure, COUNT, SUM), type), zero);
            yield new Expr.Call(Function.COALESCE, orZero, type, measure.span());
          }
          case AVG -> {
            Expr sum = Exprs.cast(twice(measure, SUM, SUM), type);
            Expr count = Exprs.cast(twice(measure, COUNT, SUM), type);
            yield new Expr.Call(Function.DIVIDE, List.of(sum, count), type, measure.span());
          }
          default -> Exprs.cast(twice(measure, measure.function(), measure.function()), type);
        };
    results.add(new Item(measure.column(), result));
  }

  private Expr twice(Measure measure, AggregateFunction inner, AggregateFunction outer) {
    Measure part = call(inner, measure.arguments(), measure.filter(), measure);
    Measure whole = call(outer, List.of(Expr.of(part.column())), null, measure);
    first.add(part);
    second.add(whole);
    return Expr.of(whole.column());
  }

  private Measure call(
      AggregateFunction function, List<Expr> arguments, @Nullable Expr filter, Measure origin) {
    var call = new Measure(origin.column(), function, arguments, false, filter, origin.span());
    Type type = function.resultType(arguments.stream().map(Expr::type).toList()).orElseThrow();
    Column column = ids.column(ExprText.of(call), "", type);
    return call.withColumn(column);
  }
}
