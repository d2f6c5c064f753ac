package planwalk.planner.logical;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;

/**
 * What a join means. A left row's group is the right rows for which the condition is TRUE, and the
 * kind says what becomes of the row and its group.
 *
 * @param mark the column that a mark join adds
 * @param test the mark is the three-valued OR of this over the group. With no test it says whether
 *     the group has a row, as EXISTS does
 */
public record Match(JoinKind kind, Expr condition, @Nullable Column mark, @Nullable Expr test) {
  /** Every pair of rows. */
  public static final Match CROSS = of(JoinKind.INNER, Expr.TRUE);

  public static Match of(JoinKind kind, Expr condition) {
    return new Match(kind, condition, null, null);
  }

  public Column markColumn() {
    return Objects.requireNonNull(mark);
  }

  /** What is TRUE of a pair that makes a match: the condition, and a mark's test too. */
  public Expr conditionAndTest() {
    return test == null ? condition : Exprs.and(condition, test);
  }

  /** What is TRUE of a pair that makes the mark NULL, unless another pair makes it TRUE. */
  public Expr leavesMarkOpen() {
    return test == null ? Expr.FALSE : Exprs.and(condition, Exprs.test(Function.IS_NULL, test));
  }

  public Match withCondition(Expr changed) {
    return new Match(kind, changed, mark, test);
  }
}
