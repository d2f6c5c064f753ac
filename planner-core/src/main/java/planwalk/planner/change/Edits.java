package planwalk.planner.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.expression.Bindings;
import planwalk.executor.expression.Evaluator;
import planwalk.executor.expression.Scalar;
import planwalk.executor.function.Function;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Constraint.Action;
import planwalk.executor.table.Constraint.ForeignKey;
import planwalk.executor.table.Table;
import planwalk.executor.type.Type;
import planwalk.planner.change.Relations.Reference;

/** Updates and deletes rows, and then those that their foreign keys' actions reach. */
final class Edits {
  /** KeyPages that update each other in a circle may never settle. */
  private static final int MOST_CASCADED_UPDATES = 1_000;

  /**
   * KeyPages that rows of a parent table no longer have.
   *
   * @param replacements the key that each row has instead, or nothing if the rows were deleted
   */
  private record Loss(Reference reference, Page keys, Optional<Page> replacements) {}

  private final Transaction work;
  private final Relations relations;
  private final Integrity integrity;
  private final Deque<Loss> losses = new ArrayDeque<>();
  private int cascadedUpdates;

  Edits(Transaction work) {
    this.work = work;
    this.relations = new Relations(work.catalog());
    this.integrity = new Integrity(work);
  }

  /** Deletes the rows of these numbers, which ascend. */
  void delete(String name, int[] rows) {
    if (rows.length == 0) {
      return;
    }
    Table table = relations.table(name);
    for (Reference reference : relations.referencesTo(name)) {
      Page keys = table.gather(Positions.of(reference.key().parentColumns()), rows);
      losses.add(new Loss(reference, keys.select(KeyPages.complete(keys)), Optional.empty()));
    }
    work.catalog().put(table.delete(rows));
  }

  /** Sets some columns of the rows of these numbers, which ascend. */
  void update(String name, int[] rows, List<Integer> columns, Page values) {
    if (rows.length == 0) {
      return;
    }
    Table table = relations.table(name);
    Page before = table.gather(rows);
    int[] sources = Positions.range(0, before.width());
    for (int i = 0; i < columns.size(); i++) {
      sources[columns.get(i)] = before.width() + i;
    }
    Page after = before.beside(values).project(sources);
    work.requireRoom(table, values);
    work.catalog().put(table.replace(rows, after));
    integrity.wrote(table, List.of(after), columns);
    for (Reference reference : relations.referencesTo(name)) {
      int[] key = Positions.of(reference.key().parentColumns());
      Page old = before.project(key);
      Page now = after.project(key);
      int[] changed = KeyPages.changed(old, now);
      losses.add(new Loss(reference, old.select(changed), Optional.of(now.select(changed))));
    }
  }

  /** Takes every action that is due, and then checks the constraints. */
  void finish() {
    while (!losses.isEmpty()) {
      work.deadline().check();
      Loss loss = losses.remove();
      if (loss.keys.size() > 0) {
        actOn(loss);
      }
    }
    integrity.finish();
  }

  private void actOn(Loss loss) {
    ForeignKey key = loss.reference.key();
    Action action = loss.replacements.isPresent() ? key.onUpdate() : key.onDelete();
    switch (action) {
      case NO_ACTION -> integrity.lost(loss.reference, loss.keys);
      case RESTRICT -> integrity.requireUnreferenced(loss.reference, loss.keys);
      case CASCADE, SET_NULL -> changeChildren(loss, action);
    }
  }

  private void changeChildren(Loss loss, Action action) {
    Table child = relations.table(loss.reference.child());
    List<Integer> columns = loss.reference.key().columns();
    SortedKeys lost = new SortedKeys(loss.keys);
    TextHeap keys = SortedKeys.encode(child.rows(Positions.of(columns), 0, child.rowCount()));
    int[] parents = IntStream.range(0, keys.size()).map(row -> lost.find(keys, row)).toArray();
    int[] rows = IntStream.range(0, parents.length).filter(row -> parents[row] >= 0).toArray();
    List<Type> types = columns.stream().map(column -> child.fields().get(column).type()).toList();
    if (action == Action.SET_NULL) {
      update(child.name(), rows, columns, Page.ofNulls(types, rows.length));
    } else if (loss.replacements.isEmpty()) {
      delete(child.name(), rows);
    } else if (++cascadedUpdates <= MOST_CASCADED_UPDATES) {
      Page replacements = loss.replacements.get().select(Positions.gather(parents, rows));
      update(child.name(), rows, columns, converted(replacements, types));
    } else {
      throw new SqlException(
          SqlState.STATEMENT_TOO_COMPLEX,
          "more than " + MOST_CASCADED_UPDATES + " cascades of one UPDATE");
    }
  }

  /** A child's column may be narrower than its parent's. */
  private static Page converted(Page keys, List<Type> types) {
    List<Vector> columns = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      Scalar value = new Scalar.Input(i, keys.column(i).type());
      Scalar stored = new Scalar.Call(Function.ASSIGN, List.of(value), types.get(i), Span.NONE);
      columns.add(Evaluator.of(stored, new Bindings()).evaluate(keys));
    }
    return Page.of(keys.size(), columns);
  }
}
