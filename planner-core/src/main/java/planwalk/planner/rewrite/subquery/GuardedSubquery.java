package planwalk.planner.rewrite.subquery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.function.Function;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Measure;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Effects;

/**
 * A subquery, and what must be TRUE of a row for evaluation to reach it. In {@code CASE WHEN x > 0
 * THEN (SELECT …) END} the guard is {@code x > 0}.
 *
 * @param negated whether it stands under NOT, looking through AND and OR, as NOT IN does
 */
record GuardedSubquery(Expr.Subquery subquery, List<Expr> guards, boolean negated) {
  /** The first subquery that a node evaluates for each row of its input. */
  static Optional<GuardedSubquery> firstIn(Plan.Unary node) {
    if (node instanceof Plan.Limit) {
      return Optional.empty();
    }
    for (Expr expr : Plans.expressions(node)) {
      if (Exprs.hasSubquery(expr)) {
        Optional<GuardedSubquery> first = firstIn(expr);
        return node instanceof Plan.Aggregate aggregate
            ? first.map(it -> it.underFilterIn(aggregate))
            : first;
      }
    }
    return Optional.empty();
  }

  /** The first subquery to be evaluated. Its guards come before it, so they hold no subquery. */
  static Optional<GuardedSubquery> firstIn(Expr expr) {
    return firstIn(expr, false);
  }

  private static Optional<GuardedSubquery> firstIn(Expr expr, boolean negated) {
    List<Expr> children = Exprs.children(expr);
    for (int i = 0; i < children.size(); i++) {
      Optional<GuardedSubquery> found = firstIn(children.get(i), negatesOperands(expr, negated));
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
        ? Optional.of(new GuardedSubquery(subquery, List.of(), negated))
        : Optional.empty();
  }

  private static boolean negatesOperands(Expr expr, boolean negated) {
    return expr instanceof Expr.Call call
        && switch (call.function()) {
          case NOT -> !negated;
          case AND, OR -> negated;
          default -> false;
        };
  }

  /** An aggregate's argument is evaluated only for the rows that pass its FILTER. */
  private GuardedSubquery underFilterIn(Plan.Aggregate aggregate) {
    for (Measure measure : aggregate.measures()) {
      Expr filter = measure.filter();
      if (filter != null
          && !Exprs.hasSubquery(filter)
          && measure.arguments().stream().anyMatch(it -> Exprs.contains(it, subquery::equals))) {
        return under(List.of(filter));
      }
    }
    return this;
  }

  private GuardedSubquery under(List<Expr> earlier) {
    List<Expr> all = new ArrayList<>(earlier);
    all.addAll(guards);
    return new GuardedSubquery(subquery, all, negated);
  }

  /** The operand of an IN is evaluated whatever the rows that it is compared with. */
  private GuardedSubquery outside(Expr.Any any) {
    List<Column> compared = any.plan().columns();
    return new GuardedSubquery(
        subquery, guards.stream().filter(guard -> !Exprs.reads(guard, compared)).toList(), negated);
  }

  /** A subquery that cannot fail needs no guard. A shared part that it reads may fail unseen. */
  Expr guard() {
    boolean needsGuard =
        !guards.isEmpty()
            && (Effects.canFail(subquery)
                || Plans.nodesWithSubqueries(subquery.plan())
                    .anyMatch(Plan.SharedScan.class::isInstance));
    return needsGuard ? Exprs.and(guards) : Expr.TRUE;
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
