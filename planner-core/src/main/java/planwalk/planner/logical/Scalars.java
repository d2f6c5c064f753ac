package planwalk.planner.logical;

import java.util.List;
import java.util.function.Function;
import planwalk.executor.expression.Scalar;

/** Turns expressions into the engine's. */
public final class Scalars {
  private Scalars() {}

  /** Translates an expression that reads only these columns of a page. */
  public static Scalar of(Expr expr, List<Column> page) {
    return of(expr, column -> new Scalar.Input(page.indexOf(column), column.type()));
  }

  /** Translates an expression that has no subquery, given where to find each column. */
  public static Scalar of(Expr expr, Function<Column, Scalar> place) {
    return switch (expr) {
      case Expr.ColumnRef ref -> place.apply(ref.column());
      case Expr.Literal literal -> new Scalar.Constant(literal.value(), literal.type());
      case Expr.Call call ->
          new Scalar.Call(
              call.function(),
              call.arguments().stream().map(argument -> of(argument, place)).toList(),
              call.type(),
              call.span());
      case Expr.Subquery _ -> throw new IllegalArgumentException("a subquery must become a join");
    };
  }
}
