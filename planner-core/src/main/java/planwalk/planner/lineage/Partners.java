package planwalk.planner.lineage;

import planwalk.executor.function.Function;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;

/** The conditions under which a pair of rows decides something in a join. */
public final class Partners {
  private Partners() {}

  public static Expr matches(Plan.AnyJoin join) {
    Expr test = join.match().test();
    return test == null ? join.condition() : Exprs.and(join.condition(), test);
  }

  /** The pair makes the mark NULL, unless another makes it TRUE. */
  static Expr leavesOpen(Plan.AnyJoin join) {
    Expr test = join.match().test();
    return test == null
        ? Expr.FALSE
        : Exprs.and(join.condition(), Exprs.test(Function.IS_NULL, test));
  }
}
