package planwalk.planner.logical.property;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Predicate;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.function.text.LikePattern;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Expr.Literal;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;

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
    return Plans.nodes(plan).anyMatch(node -> has(node, Effects::failsItself) || failsItself(node));
  }

  /** Whether the count and the offset are known to be ones that a limit takes. */
  public static boolean hasFixedBounds(Plan.Limit limit) {
    return Plans.expressions(limit).stream().allMatch(it -> Exprs.naturalNumber(it).isPresent());
  }

  /** Whether the plan does integer arithmetic, which large values can overflow. */
  public static boolean canOverflow(Plan plan) {
    return Plans.nodes(plan).anyMatch(node -> has(node, Effects::overflowsItself));
  }

  /** Whether the rows may depend on the order in which rows that tie, or are not sorted, arrive. */
  public static boolean dependsOnRowOrder(Plan plan) {
    return Plans.nodesWithSubqueries(plan).anyMatch(Effects::readsRowOrder);
  }

  private static boolean readsRowOrder(Plan node) {
    return node instanceof Plan.Limit
        || node instanceof Plan.Window
        || (node instanceof Plan.Aggregate aggregate
            && aggregate.measures().stream()
                .anyMatch(it -> it.function() == AggregateFunction.STRING_AGG));
  }

  private static boolean has(Plan node, Predicate<Expr> sought) {
    return Plans.expressions(node).stream().anyMatch(expr -> Exprs.contains(expr, sought));
  }

  private static boolean failsItself(Plan node) {
    return switch (node) {
      case Plan.AnyJoin it -> it.kind() == JoinKind.SINGLE && !Keys.matchesAtMostOnce(it);
      case Plan.Window it -> it.items().stream().anyMatch(Effects::mayRefuseCount);
      case Plan.Limit it -> !hasFixedBounds(it);
      case Plan.Series it -> !isNonZero(it.step());
      case Plan.Recursive _ -> true; // it may never end
      default -> false;
    };
  }

  /** These functions refuse a count that is not positive. */
  private static boolean mayRefuseCount(WindowItem item) {
    return (item.function() == WindowFunction.Builtin.NTILE
            || item.function() == WindowFunction.Builtin.NTH_VALUE)
        && Exprs.integer(item.arguments().getLast()).orElse(0L) <= 0;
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
            case SUBSTRING ->
                call.arguments().size() == 3 && Exprs.naturalNumber(call.argument(2)).isEmpty();
            case SPLIT_PART -> !isNonZero(call.argument(2));
            case LIKE, ILIKE -> !hasSoundPattern(call);
            case DATE_PART, DATE_TRUNC -> !(call.argument(0) instanceof Literal);
            default -> call.function().canFail();
          };
    };
  }

  /** The escape must be one character or none, and the pattern must not end with it. */
  private static boolean hasSoundPattern(Call like) {
    Optional<String> escape =
        like.arguments().size() == 3
            ? text(like.argument(2))
            : Optional.of(LikePattern.DEFAULT_ESCAPE);
    return escape
        .filter(it -> it.isEmpty() || (it.length() == 1 && endsWithout(like.argument(1), it)))
        .isPresent();
  }

  private static boolean endsWithout(Expr pattern, String escape) {
    return (pattern instanceof Call call && call.function() == Function.CONCATENATE)
        ? endsWithout(call.arguments().getLast(), escape)
        : text(pattern).filter(it -> !it.isEmpty() && !it.endsWith(escape)).isPresent();
  }

  private static Optional<String> text(Expr expr) {
    return expr instanceof Literal literal && literal.value() instanceof String text
        ? Optional.of(text)
        : Optional.empty();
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
