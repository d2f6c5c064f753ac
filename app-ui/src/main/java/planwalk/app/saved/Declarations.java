package planwalk.app.saved;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Index;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.change.Changes;

/**
 * Holds what a file declares of a table against its rows. The planner trusts a constraint, so a
 * false one would give a wrong answer.
 */
final class Declarations {
  private Declarations() {}

  /** Refuses a list of columns that the table does not have. */
  static void checkColumns(SavedTable table) {
    checkColumns(table, table.constraints());
  }

  /** The same, of only some of its constraints. */
  static void checkColumns(SavedTable table, List<Constraint> constraints) {
    List<List<Integer>> lists = new ArrayList<>();
    table.indexes().forEach(index -> lists.add(index.columns()));
    table.clusteredKey().forEach(column -> lists.add(List.of(column)));
    if (table.placement() instanceof Placement.Hashed by) {
      lists.add(by.columns());
    }
    for (Constraint constraint : constraints) {
      lists.add(
          switch (constraint) {
            case Constraint.NotNull it -> List.of(it.column());
            case Constraint.Key it -> it.columns();
            case Constraint.ForeignKey it -> it.columns();
            // It is SQL, which a walk never holds.
            case Constraint.Check _ -> List.of();
          });
    }
    boolean branches =
        table.indexes().stream()
            .allMatch(it -> it.declaredFanOut().stream().allMatch(n -> n >= Index.LEAST_FAN_OUT));
    require(branches && lists.stream().allMatch(it -> has(table.columns(), it)), table.name());
  }

  /** What the table had when it was loaded holds already, unless it refers to other rows. */
  static void checkRows(Table loaded, Catalog catalog, Cancellation cancellation) {
    Table table = catalog.find(loaded.name()).orElseThrow();
    Set<Constraint> unchecked = new LinkedHashSet<>(table.keys());
    unchecked.addAll(table.definition().constraints());
    unchecked.removeAll(loaded.keys());
    unchecked.removeAll(loaded.definition().constraints());
    for (Constraint.ForeignKey key : table.foreignKeys()) {
      Table parent = catalog.find(key.parent()).orElse(null);
      require(
          parent != null
              && has(parent.fields(), key.parentColumns())
              && storage(parent, key.parentColumns()).equals(storage(table, key.columns())),
          table.name());
      if (!requireNonNull(parent).source().equals(loaded.source())) {
        unchecked.add(key);
      }
    }
    Changes.verify(table, unchecked, catalog, cancellation);
  }

  private static List<Type.Storage> storage(Table table, List<Integer> columns) {
    return columns.stream().map(it -> table.fields().get(it).type().storage()).toList();
  }

  private static boolean has(List<Field> fields, List<Integer> columns) {
    return !columns.isEmpty() && columns.stream().allMatch(it -> it >= 0 && it < fields.size());
  }

  private static void require(boolean holds, String table) {
    if (!holds) {
      throw WalkFile.damaged("what is declared of the table \"" + table + "\" cannot be true");
    }
  }
}
