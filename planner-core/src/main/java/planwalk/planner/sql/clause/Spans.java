package planwalk.planner.sql.clause;

import planwalk.executor.error.Span;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;

/** A view's text is not on the screen, so every part of its plan points at the view's name. */
public final class Spans {
  private Spans() {}

  public static Plan allAt(Span span, Plan plan) {
    return Plans.transformWithSubqueries(
        plan,
        node ->
            at(
                span,
                Plans.mapExpressions(node, expr -> Exprs.transform(expr, it -> at(span, it)))));
  }

  private static Expr at(Span span, Expr expr) {
    return switch (expr) {
      case Expr.ColumnRef it -> new Expr.ColumnRef(it.column(), span);
      case Expr.Literal it -> new Expr.Literal(it.value(), it.type(), span);
      case Expr.Call it -> new Expr.Call(it.function(), it.arguments(), it.type(), span);
      case Expr.ScalarSubquery it -> new Expr.ScalarSubquery(it.plan(), it.column(), span);
      case Expr.Exists it -> new Expr.Exists(it.plan(), span);
      case Expr.Any it -> new Expr.Any(it.plan(), it.test(), span);
    };
  }

  private static Plan at(Span span, Plan node) {
    int id = node.id();
    return switch (node) {
      case Plan.Scan it ->
          new Plan.Scan(id, span, it.table(), it.alias(), it.columns(), it.positions());
      case Plan.Values it -> new Plan.Values(id, span, it.columns(), it.rows());
      case Plan.Series it ->
          new Plan.Series(id, span, it.column(), it.start(), it.stop(), it.step());
      case Plan.Filter it -> new Plan.Filter(id, span, it.input(), it.predicate());
      case Plan.Project it -> new Plan.Project(id, span, it.input(), it.items());
      case Plan.Aggregate it ->
          new Plan.Aggregate(
              id,
              span,
              it.input(),
              it.keys(),
              it.measures().stream().map(each -> at(span, each)).toList());
      case Plan.Window it ->
          new Plan.Window(
              id,
              span,
              it.input(),
              it.partition(),
              it.order(),
              it.items().stream().map(each -> at(span, each)).toList());
      case Plan.ForWorkers it -> throw it.unexpected();
      case Plan.Sort it -> new Plan.Sort(id, span, it.input(), it.keys());
      case Plan.Limit it -> new Plan.Limit(id, span, it.input(), it.count(), it.offset());
      case Plan.Join it -> new Plan.Join(id, span, it.left(), it.right(), it.match());
      case Plan.DependentJoin it ->
          new Plan.DependentJoin(id, span, it.left(), it.right(), it.match(), it.guard());
      case Plan.SetOperation it ->
          new Plan.SetOperation(
              id,
              span,
              it.operator(),
              it.all(),
              it.left(),
              it.right(),
              it.columns(),
              it.leftColumns(),
              it.rightColumns());
      case Plan.Recursive it ->
          new Plan.Recursive(
              id,
              span,
              it.name(),
              it.all(),
              it.seed(),
              it.step(),
              it.columns(),
              it.seedColumns(),
              it.stepColumns());
      case Plan.With it -> new Plan.With(id, span, it.name(), it.definition(), it.body());
      case Plan.SharedScan it ->
          new Plan.SharedScan(id, span, it.owner(), it.name(), it.columns(), it.sources());
      case Plan.Domain _ -> throw new IllegalArgumentException("no query is written with a domain");
    };
  }

  private static Measure at(Span span, Measure it) {
    return new Measure(
        it.column(), it.function(), it.arguments(), it.distinct(), it.filter(), span);
  }

  private static WindowItem at(Span span, WindowItem it) {
    return new WindowItem(
        it.column(), it.function(), it.arguments(), it.filter(), it.frame(), span);
  }
}
