package planwalk.planner.rewrite.unnest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Effects;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;

/**
 * A subquery, and what must be TRUE of a row for evaluation to reach it. In {@code CASE WHEN x > 0
 * THEN (SELECT …) END} the guard is {@code x > 0}.
 */
record GuardedSubquery(Expr.Subquery subquery, List<Expr> guards) {
  /** The first subquery to be evaluated. Its guards come before it, so they hold no subquery. */
  static Optional<GuardedSubquery> firstIn(Expr expr) {
    List<Expr> children = Exprs.children(expr);
    for (int i = 0; i < children.size(); i++) {
      Optional<GuardedSubquery> found = firstIn(children.get(i));
      if (found.isPresent()) {
        return Optional.of(
            switch (expr) {
              case Expr.Call call -> found.get().under(guardsOf(call, i));
              case Expr.Any any -> found.get().outside(any);
              default -> found.get();
            });
      }
    }
    return expr instanceof Expr.Subquery subquery
        ? Optional.of(new GuardedSubquery(subquery, List.of()))
        : Optional.empty();
  }

  GuardedSubquery under(List<Expr> earlier) {
    List<Expr> all = new ArrayList<>(earlier);
    all.addAll(guards);
    return new GuardedSubquery(subquery, all);
  }

  /** The operand of an IN is evaluated whatever the rows that it is compared with. */
  private GuardedSubquery outside(Expr.Any any) {
    List<Column> compared = any.plan().columns();
    return new GuardedSubquery(
        subquery, guards.stream().filter(guard -> !Exprs.reads(guard, compared)).toList());
  }

  /**
   * A subquery that cannot fail needs no guard. A volatile guard cannot be evaluated a second time,
   * and those after it are not safe without it.
   */
  Expr guard() {
    return Effects.canFail(subquery)
        ? Exprs.and(guards.stream().takeWhile(guard -> !Effects.isVolatile(guard)).toList())
        : Expr.TRUE;
  }

  private static List<Expr> guardsOf(Expr.Call call, int argument) {
    List<Expr> guards = new ArrayList<>();
    for (int i = 0; i < argument; i++) {
      Expr earlier = call.argument(i);
      switch (call.function()) {
        case AND -> guards.add(Exprs.test(Function.IS_NOT_FALSE, earlier));
        case OR -> guards.add(Exprs.test(Function.IS_NOT_TRUE, earlier));
        case COALESCE -> guards.add(Exprs.test(Function.IS_NULL, earlier));
        case CASE -> {
          if (i % 2 == 0) {
            guards.add(argument == i + 1 ? earlier : Exprs.test(Function.IS_NOT_TRUE, earlier));
          }
        }
        default -> {}
      }
    }
    return guards;
  }
}
