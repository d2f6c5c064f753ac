package planwalk.planner.logical.property;

import java.util.Collection;
import java.util.List;
import planwalk.executor.function.Function;
import planwalk.executor.plan.AggregateFunction;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.Side;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Match;
import planwalk.planner.logical.Plan;

/** Proves that something is not NULL, from the tables' NOT NULL columns and from the plan. */
public final class Nulls {
  private Nulls() {}

  /** Whether an expression is never NULL over the rows of a plan. */
  public static boolean isNeverNull(Expr expr, Plan input) {
    return switch (expr) {
      case Expr.ColumnRef ref -> isNeverNull(ref.column(), input);
      case Expr.Literal literal -> literal.value() != null;
      case Expr.Subquery _ -> expr instanceof Expr.Exists;
      case Expr.Call call ->
          switch (call.function()) {
            case COALESCE -> call.arguments().stream().anyMatch(it -> isNeverNull(it, input));
            case AND, OR, NOT, CAST, ADD, SUBTRACT, MULTIPLY, NEGATE ->
                noArgumentIsNull(call, input);
            default ->
                call.function().isNeverNull()
                    || (call.function().isComparison() && noArgumentIsNull(call, input));
          };
    };
  }

  /** Whether a mark join's mark is only ever TRUE or FALSE. */
  public static boolean isTwoValued(Plan.Join join) {
    Expr test = join.match().test();
    return test == null
        || isNeverNull(test, join.withMatch(Match.of(JoinKind.INNER, join.condition())));
  }

  private static boolean noArgumentIsNull(Expr.Call call, Plan input) {
    return call.arguments().stream().allMatch(it -> isNeverNull(it, input));
  }

  /** False for a column that the plan does not give. */
  private static boolean isNeverNull(Column column, Plan plan) {
    return switch (plan) {
      case Plan.Scan it -> {
        int at = it.columns().indexOf(column);
        yield at >= 0 && it.table().isNotNull(it.positions().get(at));
      }
      case Plan.Series it -> it.column().equals(column);
      case Plan.Filter it ->
          rejects(it.predicate(), List.of(column)) || isNeverNull(column, it.input());
      case Plan.Project it -> isNeverNullAmong(it.items(), column, it.input());
      case Plan.Aggregate it ->
          isNeverNullAmong(it.keys(), column, it.input())
              || it.measures().stream()
                  .anyMatch(
                      one ->
                          one.column().equals(column) && one.function() == AggregateFunction.COUNT);
      case Plan.AggregatePhase it -> isNeverNullAmong(it.keys(), column, it.input());
      case Plan.Unary it -> isNeverNull(column, it.input());
      case Plan.With it -> isNeverNull(column, it.body());
      case Plan.AnyJoin it -> {
        boolean keepsLeft = it.kind().keepsUnmatched(Side.LEFT);
        boolean keepsRight = it.kind().keepsUnmatched(Side.RIGHT);
        yield (!keepsLeft && !keepsRight && rejects(it.condition(), List.of(column)))
            || (!keepsRight && isNeverNull(column, it.left()))
            || (!keepsLeft && isNeverNull(column, it.right()));
      }
      case Plan.Values _, Plan.SharedScan _, Plan.Domain _, Plan.SetOperation _, Plan.Recursive _ ->
          false;
    };
  }

  private static boolean isNeverNullAmong(List<Item> items, Column column, Plan input) {
    return items.stream()
        .anyMatch(it -> it.column().equals(column) && isNeverNull(it.value(), input));
  }

  /** Whether a condition is never TRUE when all these columns are NULL. */
  public static boolean rejects(Expr condition, Collection<Column> nulls) {
    if (!(condition instanceof Expr.Call call)) {
      return isNull(condition, nulls);
    }
    return switch (call.function()) {
      case AND -> call.arguments().stream().anyMatch(operand -> rejects(operand, nulls));
      case OR -> call.arguments().stream().allMatch(operand -> rejects(operand, nulls));
      case IS_NOT_NULL, IS_TRUE, IS_FALSE -> isNull(call.argument(0), nulls);
      default -> isNull(call, nulls);
    };
  }

  /** Whether the expression is sure to be NULL when all these columns are. */
  public static boolean isNull(Expr expr, Collection<Column> nulls) {
    return switch (expr) {
      case Expr.ColumnRef ref -> nulls.contains(ref.column());
      case Expr.Call call when call.function() == Function.IN -> isNull(call.argument(0), nulls);
      case Expr.Call call ->
          call.function().isStrict()
              && call.arguments().stream().anyMatch(argument -> isNull(argument, nulls));
      case Expr.Literal _, Expr.Subquery _ -> false;
    };
  }
}
