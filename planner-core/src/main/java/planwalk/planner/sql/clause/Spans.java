package planwalk.planner.sql.clause;

import planwalk.executor.error.Span;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.Relabeling;

/** A view's text is not on the screen, so every part of its plan points at the view's name. */
public final class Spans {
  private Spans() {}

  public static Plan allAt(Span span, Plan plan) {
    Relabeling moved = new Relabeling(id -> id, column -> column, _ -> span);
    return Plans.transformWithSubqueries(
        plan,
        node ->
            moved.of(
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
}
