package planwalk.planner.logical.property;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.function.Function;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.table.Constraint;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;

/** Proves that rows are unique, from the keys that tables enforce and from the plan. */
public final class Keys {
  private Keys() {}

  /**
   * Columns that have one value throughout some rows.
   *
   * @param notNull those whose value is known not to be NULL, which a UNIQUE column may repeat
   */
  private record Fixed(Set<Column> columns, Set<Column> notNull) {
    static final Fixed NONE = new Fixed(Set.of(), Set.of());

    boolean has(Expr expr) {
      return expr instanceof ColumnRef ref && columns.contains(ref.column());
    }

    /** Adds the input's columns that a condition equates with something from outside the input. */
    Fixed and(Expr condition, Plan input) {
      Set<Column> own = new HashSet<>(input.columns());
      Fixed more = new Fixed(new HashSet<>(columns), new HashSet<>(notNull));
      Equality.bothWays(condition).stream()
          .filter(it -> !Exprs.reads(it.right(), own) && !Effects.isVolatile(it.right()))
          .forEach(it -> more.add(it.left(), !it.nullSafe()));
      return more;
    }

    /** The same facts, about the columns that these items are made of. */
    Fixed below(List<Item> items) {
      Fixed sources = new Fixed(new HashSet<>(), new HashSet<>());
      items.stream()
          .filter(item -> columns.contains(item.column()))
          .forEach(item -> sources.add(item.value(), notNull.contains(item.column())));
      return sources;
    }

    private void add(Expr expr, boolean isNotNull) {
      if (expr instanceof Expr.Call call && keepsValuesApart(call)) {
        add(call.argument(0), isNotNull);
      } else if (expr instanceof ColumnRef ref) {
        columns.add(ref.column());
        if (isNotNull) {
          notNull.add(ref.column());
        }
      }
    }

    private static boolean keepsValuesApart(Expr.Call call) {
      if (call.function() != Function.CAST) {
        return false;
      }
      Type from = call.argument(0).type();
      Type to = call.type();
      return (from.isInteger() && to.isInteger())
          || (from.kind() == Type.Kind.TEXT && to.equals(Type.TEXT));
    }
  }

  public static boolean hasAtMostOneRow(Plan plan) {
    return isKey(plan, Fixed.NONE);
  }

  /** Whether no left row of the join can have two matches. */
  public static boolean matchesAtMostOnce(Plan.AnyJoin join) {
    return isKey(join.right(), Fixed.NONE.and(join.condition(), join.right()));
  }

  /** Whether no two rows of the plan agree on all the fixed columns. */
  private static boolean isKey(Plan plan, Fixed fixed) {
    return switch (plan) {
      case Plan.Scan it -> it.table().keys().stream().anyMatch(key -> covers(fixed, key, it));
      case Plan.SharedScan _, Plan.ForWorkers _ -> false;
      case Plan.Values it -> it.rows().size() <= 1;
      case Plan.Series _, Plan.Domain _ -> fixed.columns.containsAll(plan.columns());
      case Plan.SetOperation it -> !it.all() && fixed.columns.containsAll(it.columns());
      case Plan.Recursive it -> !it.all() && fixed.columns.containsAll(it.columns());
      case Plan.Aggregate it ->
          it.keys().stream().allMatch(key -> fixed.columns.contains(key.column()));
      case Plan.Filter it -> isKey(it.input(), fixed.and(it.predicate(), it.input()));
      case Plan.Project it -> isKey(it.input(), fixed.below(it.items()));
      case Plan.Sort it -> isKey(it.input(), fixed);
      case Plan.Window it -> hasFixedRowNumber(it, fixed) || isKey(it.input(), fixed);
      case Plan.With it -> isKey(it.body(), fixed);
      case Plan.Limit it ->
          Exprs.naturalNumber(it.count()).filter(n -> n <= 1).isPresent()
              || isKey(it.input(), fixed);
      case Plan.AnyJoin it ->
          switch (it.kind()) {
            case SEMI, ANTI, MARK, EXISTENCE, SINGLE -> isKey(it.left(), fixed);
            case LEFT -> leadsTo(it.left(), it.condition(), it.right(), fixed);
            case INNER ->
                leadsTo(it.left(), it.condition(), it.right(), fixed)
                    || (it instanceof Plan.Join && isLookedUpFromRight(it, fixed));
            case RIGHT, FULL -> false;
          };
    };
  }

  /** Whether there is one row of the first side, and for it one of the second. */
  private static boolean leadsTo(Plan first, Expr condition, Plan second, Fixed fixed) {
    return isKey(second, fixed.and(condition, second)) && isKey(first, fixed);
  }

  /** Only for a left side without joins, or each join of a chain would be tried both ways. */
  private static boolean isLookedUpFromRight(Plan.AnyJoin join, Fixed fixed) {
    return Plans.nodes(join.left()).noneMatch(Plan.AnyJoin.class::isInstance)
        && leadsTo(join.right(), join.condition(), join.left(), fixed);
  }

  private static boolean covers(Fixed fixed, Constraint.Key key, Plan.Scan scan) {
    for (int position : key.columns()) {
      int at = scan.positions().indexOf(position);
      Set<Column> unique = scan.table().isNotNull(position) ? fixed.columns : fixed.notNull;
      if (at < 0 || !unique.contains(scan.columns().get(at))) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasFixedRowNumber(Plan.Window window, Fixed fixed) {
    return window.partition().stream().allMatch(fixed::has)
        && window.items().stream()
            .anyMatch(
                it ->
                    it.function() == WindowFunction.Builtin.ROW_NUMBER
                        && fixed.columns.contains(it.column()));
  }
}
