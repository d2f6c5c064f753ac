package planwalk.planner.logical;

import java.math.BigDecimal;
import java.util.function.Predicate;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Expr.Literal;

/**
 * What evaluating something may do besides giving a value. A rewrite may evaluate a <em>safe</em>
 * expression on more rows, or twice. One that can fail must see only rows that it would have seen
 * as written, and a volatile one stays where it is.
 */
public final class Effects {
  private Effects() {}

  public static boolean isSafe(Expr expr) {
    return !Exprs.contains(expr, part -> failsItself(part) || isVolatileItself(part));
  }

  public static boolean isVolatile(Expr expr) {
    return Exprs.contains(expr, Effects::isVolatileItself);
  }

  public static boolean isVolatile(Plan plan) {
    return Plans.nodes(plan).anyMatch(node -> has(node, Effects::isVolatileItself));
  }

  /** Overflow aside: counting that would pin down nearly all arithmetic. */
  public static boolean canFail(Expr expr) {
    return Exprs.contains(expr, Effects::failsItself);
  }

  public static boolean canFail(Plan plan) {
    return Plans.nodes(plan)
        .anyMatch(
            node ->
                has(node, Effects::failsItself)
                    || mayFindSecondMatch(node)
                    || mayRefuseCount(node));
  }

  /** Whether the plan does integer arithmetic, which large values can overflow. */
  public static boolean canOverflow(Plan plan) {
    return Plans.nodes(plan).anyMatch(node -> has(node, Effects::overflowsItself));
  }

  /** Whether the rows may depend on the order in which rows that tie, or are not sorted, arrive. */
  public static boolean dependsOnRowOrder(Plan plan) {
    return Plans.nodesWithSubqueries(plan).anyMatch(Plan.Limit.class::isInstance);
  }

  private static boolean has(Plan node, Predicate<Expr> sought) {
    return Plans.expressions(node).stream().anyMatch(expr -> Exprs.contains(expr, sought));
  }

  private static boolean mayRefuseCount(Plan node) {
    return node instanceof Plan.Window window
        && window.items().stream().anyMatch(WindowItem::mayRefuseCount);
  }

  private static boolean mayFindSecondMatch(Plan node) {
    return node instanceof Plan.AnyJoin join
        && join.kind() == JoinKind.SINGLE
        && !Keys.matchesAtMostOnce(join);
  }

  private static boolean isVolatileItself(Expr expr) {
    return (expr instanceof Call call && call.function().isVolatile())
        || (expr instanceof Expr.Subquery subquery && isVolatile(subquery.plan()));
  }

  private static boolean failsItself(Expr expr) {
    return switch (expr) {
      case Expr.ColumnRef _, Literal _ -> false;
      case Expr.ScalarSubquery it -> !Keys.hasAtMostOneRow(it.plan()) || canFail(it.plan());
      case Expr.Subquery it -> canFail(it.plan());
      case Call call ->
          switch (call.function()) {
            case DIVIDE, MODULO -> !isNonZero(call.argument(1));
            case CAST -> canFail(call.argument(0).type(), call.type());
            case SUBSTRING -> !(call.arguments().getLast() instanceof Literal);
            default -> call.function().canFail();
          };
    };
  }

  private static boolean canFail(Type from, Type to) {
    boolean narrows = from.isNumber() && to.isNumber() && !Coercions.isImplicit(from, to);
    return narrows || Coercions.canFail(from, to);
  }

  private static boolean overflowsItself(Expr expr) {
    return expr instanceof Call call
        && call.type().isInteger()
        && (call.function().notation() == Function.Notation.INFIX
            || call.function() == Function.NEGATE
            || call.function() == Function.ABS);
  }

  private static boolean isNonZero(Expr expr) {
    return expr instanceof Literal literal
        && switch (literal.value()) {
          case BigDecimal decimal -> decimal.signum() != 0;
          case Number number -> number.doubleValue() != 0;
          case null, default -> false;
        };
  }
}
