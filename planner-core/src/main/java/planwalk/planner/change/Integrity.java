package planwalk.planner.change;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.planner.change.Relations.Reference;

/**
 * Enforces constraints, looking only at what a statement changed. NOT NULL and CHECK concern one
 * row, and are checked at once. KeyPages and foreign keys are checked on the tables as the
 * statement leaves them, so {@code SET id = id + 1} works whatever the order of the rows.
 */
final class Integrity {
  private final Transaction work;
  private final Relations relations;
  private final List<Runnable> atTheEnd = new ArrayList<>();

  Integrity(Transaction work) {
    this.work = work;
    this.relations = new Relations(work.catalog());
  }

  /** Takes note of new rows. */
  void wrote(Table table, List<Page> pages) {
    wrote(table, pages, IntStream.range(0, table.fields().size()).boxed().toList());
  }

  /** Takes note of rows in which these columns are new. */
  void wrote(Table table, List<Page> pages, List<Integer> columns) {
    for (Page rows : pages) {
      columns.stream().filter(table::isNotNull).forEach(column -> noNull(table, column, rows));
      for (Constraint.Check check : table.definition().constraints(Constraint.Check.class)) {
        holds(table, check, rows);
      }
    }
    for (Constraint.Key key : table.keys()) {
      if (!Collections.disjoint(key.columns(), columns)) {
        atTheEnd.add(() -> unique(table.name(), key, keys(table, key.columns(), pages)));
      }
    }
    for (Constraint.ForeignKey key : table.foreignKeys()) {
      if (!Collections.disjoint(key.columns(), columns)) {
        atTheEnd.add(() -> present(table.name(), key, keys(table, key.columns(), pages)));
      }
    }
  }

  /** Takes note of keys that rows of a parent table had, and no longer have. */
  void lost(Reference reference, Page keys) {
    atTheEnd.add(() -> requireUnreferenced(reference, missingFromParent(reference.key(), keys)));
  }

  void finish() {
    for (Runnable check : atTheEnd) {
      work.deadline().check();
      check.run();
    }
  }

  /** Checks a new constraint against the rows that a table already has. */
  void checkAllRows(Table table, Constraint constraint) {
    List<Page> pages = new ArrayList<>();
    for (int from = 0; from < table.rowCount(); from += Table.SEGMENT_ROWS) {
      pages.add(table.rows(from, Math.min(Table.SEGMENT_ROWS, table.rowCount() - from)));
    }
    switch (constraint) {
      case Constraint.NotNull(int column) -> pages.forEach(rows -> noNull(table, column, rows));
      case Constraint.Check check -> pages.forEach(rows -> holds(table, check, rows));
      case Constraint.ForeignKey key ->
          present(table.name(), key, keys(table, key.columns(), pages));
      case Constraint.Key key -> {
        unique(table.name(), key, keys(table, key.columns(), pages));
        if (key.primary()) {
          key.columns().forEach(column -> checkAllRows(table, new Constraint.NotNull(column)));
        }
      }
    }
  }

  void requireUnreferenced(Reference reference, Page keys) {
    Constraint.ForeignKey key = reference.key();
    OptionalInt used = first(relations.table(reference.child()).count(key.columns(), keys), 1);
    if (used.isPresent()) {
      Table parent = relations.table(key.parent());
      throw new SqlException(
          SqlState.FOREIGN_KEY_VIOLATION,
          ("update or delete on table \"%s\" violates foreign key constraint \"%s\": key %s is"
                  + " still referenced from table \"%s\"")
              .formatted(
                  parent,
                  key.name(),
                  KeyPages.describe(parent, key.parentColumns(), keys, used.getAsInt()),
                  reference.child()));
    }
  }

  private static void noNull(Table table, int column, Page rows) {
    boolean[] nulls = rows.column(column).nulls();
    int[] found = nulls == null ? new int[0] : Positions.where(nulls, true);
    if (found.length > 0) {
      throw new SqlException(
          SqlState.NOT_NULL_VIOLATION,
          ("null value in column \"%s\" of relation \"%s\" violates not-null constraint: the row"
                  + " is %s")
              .formatted(
                  table.fields().get(column).name(), table, KeyPages.values(rows, found[0])));
    }
  }

  private void holds(Table table, Constraint.Check check, Page rows) {
    Page failing = new StoredExpressions(work, table).violation(check, rows);
    if (failing.size() > 0) {
      throw new SqlException(
              SqlState.CHECK_VIOLATION,
              "row %s of relation \"%s\" violates check constraint \"%s\""
                  .formatted(KeyPages.values(failing, 0), table, check.name()))
          .withHint("It requires " + check.condition() + ".");
    }
  }

  private void unique(String name, Constraint.Key key, Page keys) {
    Table table = relations.table(name);
    OptionalInt repeated = first(table.count(key.columns(), keys), 2);
    if (repeated.isPresent()) {
      throw new SqlException(
          SqlState.UNIQUE_VIOLATION,
          "duplicate key value violates unique constraint \"%s\": key %s already exists"
              .formatted(
                  key.name(), KeyPages.describe(table, key.columns(), keys, repeated.getAsInt())));
    }
  }

  /** A cascade may have changed a row again, so a key counts only if some row still has it. */
  private void present(String name, Constraint.ForeignKey key, Page keys) {
    Table child = relations.table(name);
    Page missing = missingFromParent(key, keys);
    OptionalInt used = first(child.count(key.columns(), missing), 1);
    if (used.isPresent()) {
      throw new SqlException(
          SqlState.FOREIGN_KEY_VIOLATION,
          ("insert or update on table \"%s\" violates foreign key constraint \"%s\": key %s is not"
                  + " present in table \"%s\"")
              .formatted(
                  child,
                  key.name(),
                  KeyPages.describe(child, key.columns(), missing, used.getAsInt()),
                  key.parent()));
    }
  }

  private Page missingFromParent(Constraint.ForeignKey key, Page keys) {
    int[] counts = relations.table(key.parent()).count(key.parentColumns(), keys);
    return keys.select(IntStream.range(0, counts.length).filter(i -> counts[i] == 0).toArray());
  }

  /** The complete keys in some rows. */
  private static Page keys(Table table, List<Integer> columns, List<Page> pages) {
    Page keys =
        Page.concat(
            columns.stream().map(column -> table.fields().get(column).type()).toList(),
            pages.stream().map(page -> page.project(Positions.of(columns))).toList());
    return keys.select(KeyPages.complete(keys));
  }

  private static OptionalInt first(int[] counts, int atLeast) {
    return IntStream.range(0, counts.length).filter(i -> counts[i] >= atLeast).findFirst();
  }
}
