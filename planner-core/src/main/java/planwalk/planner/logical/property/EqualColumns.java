package planwalk.planner.logical.property;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.ColumnRef;

/** Sets of columns that conjuncts of the form a = b make equal. */
public final class EqualColumns {
  private final Map<Column, Column> parents = new LinkedHashMap<>();

  /** Takes note of a conjunct, and says whether it is news. Only a = b can follow from others. */
  public boolean add(Expr conjunct) {
    if (Equality.of(conjunct).orElse(null)
            instanceof Equality(ColumnRef a, ColumnRef b, boolean nullSafe)
        && !nullSafe) {
      return add(a.column(), b.column());
    }
    return true;
  }

  public boolean add(Column a, Column b) {
    Column first = root(a);
    Column second = root(b);
    return !first.equals(second) && parents.put(second, first) == null;
  }

  /** A column, and those that equal it. */
  public List<Column> with(Column column) {
    return sets().stream().filter(set -> set.contains(column)).findFirst().orElse(List.of(column));
  }

  public Collection<List<Column>> sets() {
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
