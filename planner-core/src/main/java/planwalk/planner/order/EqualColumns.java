package planwalk.planner.order;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Equality;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;

/** Sets of columns that conjuncts of the form a = b make equal. */
final class EqualColumns {
  private final Map<Column, Column> parents = new LinkedHashMap<>();

  /** Takes note of a conjunct, and says whether it is news. Only a = b can follow from others. */
  boolean add(Expr conjunct) {
    if (Equality.of(conjunct).orElse(null)
            instanceof Equality(ColumnRef a, ColumnRef b, boolean nullSafe)
        && !nullSafe) {
      Column first = root(a.column());
      Column second = root(b.column());
      if (first.equals(second)) {
        return false;
      }
      parents.put(second, first);
    }
    return true;
  }

  Collection<List<Column>> sets() {
    Set<Column> all = new LinkedHashSet<>(parents.values());
    all.addAll(parents.keySet());
    return all.stream()
        .collect(Collectors.groupingBy(this::root, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private Column root(Column column) {
    Column root = column;
    for (Column parent = parents.get(root); parent != null; parent = parents.get(root)) {
      root = parent;
    }
    return root;
  }
}
