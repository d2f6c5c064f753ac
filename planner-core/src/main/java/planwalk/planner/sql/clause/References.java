package planwalk.planner.sql.clause;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** Finds every mention of a column, with its span, however deep in subqueries it lies. */
public final class References {
  private final List<Expr.ColumnRef> found = new ArrayList<>();

  private References() {}

  public static List<Expr.ColumnRef> in(Expr expr) {
    References references = new References();
    references.add(expr);
    return references.found;
  }

  public static List<Expr.ColumnRef> in(Plan plan) {
    References references = new References();
    references.add(plan);
    return references.found;
  }

  private void add(Plan plan) {
    plan.inputs().forEach(this::add);
    Plans.expressions(plan).forEach(this::add);
  }

  private void add(Expr expr) {
    switch (expr) {
      case Expr.Literal _ -> {}
      case Expr.ColumnRef ref -> found.add(ref);
      case Expr.Call call -> call.arguments().forEach(this::add);
      case Expr.Any any -> {
        add(any.test());
        add(any.plan());
      }
      case Expr.Subquery subquery -> add(subquery.plan());
    }
  }
}
