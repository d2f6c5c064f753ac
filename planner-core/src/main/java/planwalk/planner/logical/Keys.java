package planwalk.planner.logical;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.planner.logical.Expr.ColumnRef;

/** Proves that rows are unique. Tables enforce no keys, so the proofs come from the plan alone. */
public final class Keys {
  private Keys() {}

  public static boolean hasAtMostOneRow(Plan plan) {
    return isKey(plan, Set.of());
  }

  /** Whether no left row of the join can have two matches. */
  public static boolean matchesAtMostOnce(Plan.AnyJoin join) {
    return isKeyOfGroup(join, Set.of());
  }

  /** Whether no two rows of the plan agree on all of these columns. */
  private static boolean isKey(Plan plan, Set<Column> columns) {
    return switch (plan) {
      case Plan.Scan _, Plan.SharedScan _, Plan.SetOperation _ -> false;
      case Plan.Values it -> it.rows().size() <= 1;
      case Plan.Series _, Plan.Domain _ -> columns.containsAll(plan.columns());
      case Plan.Aggregate it -> it.keys().stream().allMatch(key -> columns.contains(key.column()));
      case Plan.Filter it -> isKey(it.input(), fixedBy(it.predicate(), it.input(), columns));
      case Plan.Project it -> isKey(it.input(), sourcesOf(it.items(), columns));
      case Plan.Sort it -> isKey(it.input(), columns);
      case Plan.Window it -> isKey(it.input(), columns);
      case Plan.Recursive it -> !it.all() && columns.containsAll(it.columns());
      case Plan.With it -> isKey(it.body(), columns);
      case Plan.Limit it ->
          (it.count() instanceof Expr.Literal count && count.value() instanceof Long n && n <= 1)
              || isKey(it.input(), columns);
      case Plan.AnyJoin it ->
          switch (it.kind()) {
            case SEMI, ANTI, MARK, SINGLE -> isKey(it.left(), columns);
            case INNER, LEFT -> isKey(it.left(), columns) && isKeyOfGroup(it, columns);
            case RIGHT, FULL -> false;
            default -> throw new IllegalStateException(); // TODO
          };
    };
  }

  private static boolean isKeyOfGroup(Plan.AnyJoin join, Set<Column> columns) {
    return isKey(join.right(), fixedBy(join.condition(), join.right(), columns));
  }

  /** Adds the input's columns that a condition equates with something from outside the input. */
  private static Set<Column> fixedBy(Expr condition, Plan input, Set<Column> known) {
    List<Column> own = input.columns();
    Set<Column> fixed = new HashSet<>(known);
    Exprs.conjuncts(condition).stream()
        .flatMap(conjunct -> Equality.of(conjunct).stream())
        .flatMap(equality -> Stream.of(equality, equality.flipped()))
        .filter(it -> !Exprs.reads(it.right(), own) && !Effects.isVolatile(it.right()))
        .forEach(it -> addIfColumn(it.left(), fixed));
    return fixed;
  }

  private static Set<Column> sourcesOf(List<Item> items, Set<Column> columns) {
    Set<Column> sources = new HashSet<>();
    items.stream()
        .filter(item -> columns.contains(item.column()))
        .forEach(item -> addIfColumn(item.value(), sources));
    return sources;
  }

  private static void addIfColumn(Expr expr, Set<Column> into) {
    if (expr instanceof ColumnRef ref) {
      into.add(ref.column());
    }
  }
}
