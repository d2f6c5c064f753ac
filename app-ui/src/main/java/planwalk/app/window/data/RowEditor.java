package planwalk.app.window.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.model.Worker;
import planwalk.app.window.parts.UndoStack;
import planwalk.executor.error.SqlException;
import planwalk.executor.page.Page;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.change.Changes;

/**
 * Edits the rows of a small table as text. After each edit the rows are stored and the query is
 * walked again, unless they break a type or a constraint: then they wait to be put right.
 */
public final class RowEditor {
  private static final int MOST_ROWS = 100;
  private static final int MOST_CELLS = 1000;

  /** The table's cells as they were when its rows last came or went. */
  public record Grid(String table, List<Field> fields, List<List<String>> cells) {}

  private final Workbench workbench;

  /** A statement that starts just after an edit must not cancel it. */
  private final Worker checker;

  private final ObjectProperty<Optional<Grid>> grid = new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<String> problem = new SimpleObjectProperty<>("");

  /** The table as it is stored. If a statement changes it, the grid follows. */
  private @Nullable Table stored;

  private final List<List<String>> cells = new ArrayList<>();

  private final UndoStack<List<List<String>>> edits = new UndoStack<>();

  public RowEditor(Workbench workbench) {
    this.workbench = workbench;
    this.checker = workbench.worker().another(this::refuse);
    workbench.viewer().browser().tables().subscribe((_, tables) -> follow(tables));
  }

  public ObservableValue<Optional<Grid>> grid() {
    return grid;
  }

  /** Why the rows in the grid are not stored, or nothing. */
  public ObservableValue<String> problem() {
    return problem;
  }

  public ObservableValue<String> activity() {
    return checker.activity();
  }

  /** The tables that are small enough. */
  public ObservableValue<List<String>> editable() {
    return workbench
        .viewer()
        .browser()
        .tables()
        .map(tables -> tables.stream().filter(RowEditor::isSmall).map(Table::name).toList());
  }

  /** Closes the grid, or opens it on the table whose rows are on show, or else on the first. */
  public void toggle() {
    List<String> small = editable().getValue();
    Optional<String> wanted =
        workbench.viewer().browser().browsed().or(() -> small.stream().findFirst());
    if (grid.get().isPresent()) {
      close();
    } else if (wanted.filter(small::contains).isPresent()) {
      edit(wanted.get());
    } else {
      String limit =
          "A grid edits at most %d rows and %,d cells. ".formatted(MOST_ROWS, MOST_CELLS);
      workbench.draft().say(limit + "Make it small, or use UPDATE.");
    }
  }

  public void edit(String table) {
    workbench.catalog().find(table).filter(RowEditor::isSmall).ifPresent(this::show);
    // The walk comes back into view, as it is what the edits are for.
    workbench.viewer().panels().closeAside();
    workbench.viewer().panels().turnTo(Panels.Tab.TABLES);
  }

  public void close() {
    stored = null;
    grid.set(Optional.empty());
  }

  /** Takes a cell's text, unless its grid has given way to another meanwhile. */
  public void set(Grid from, int row, int column, String text) {
    if (stored != null
        && grid.get().equals(Optional.of(from))
        && !cells.get(row).get(column).equals(text)) {
      edits.remember(copyOfCells());
      cells.get(row).set(column, text);
      store(stored);
    }
  }

  public void addRow() {
    if (stored != null && cells.size() < MOST_ROWS) {
      edits.remember(copyOfCells());
      cells.add(new ArrayList<>(Collections.nCopies(stored.fields().size(), "")));
      redraw(stored);
      store(stored);
    }
  }

  public void deleteRow(int row) {
    if (stored != null) {
      edits.remember(copyOfCells());
      cells.remove(row);
      redraw(stored);
      store(stored);
    }
  }

  /** Undoes or redoes an edit, a new row or a deletion, and says whether there was one. */
  public boolean step(boolean back) {
    Table table = stored;
    if (table == null) {
      return false;
    }
    Optional<List<List<String>>> wanted = edits.step(back, copyOfCells());
    wanted.ifPresent(
        rows -> {
          grid.set(Optional.empty()); // So that no field of the old grid stores its text.
          cells.clear();
          rows.forEach(row -> cells.add(new ArrayList<>(row)));
          redraw(table);
          store(table);
        });
    return wanted.isPresent();
  }

  /** Whether a cell's text has been taken, so that its field has nothing of its own to undo. */
  public boolean has(int row, int column, String text) {
    return row < cells.size() && cells.get(row).get(column).equals(text);
  }

  /** The table whose grid holds rows that break a type or a constraint. */
  public Optional<String> unstored() {
    return grid.get().filter(_ -> !problem.get().isEmpty()).map(Grid::table);
  }

  private static boolean isSmall(Table table) {
    return table.rowCount() <= MOST_ROWS && table.rowCount() * table.fields().size() <= MOST_CELLS;
  }

  private void follow(List<Table> tables) {
    Table old = stored;
    if (old != null && !tables.contains(old)) {
      tables.stream()
          .filter(table -> table.name().equals(old.name()) && isSmall(table))
          .findFirst()
          .ifPresentOrElse(this::show, this::close);
    }
  }

  private void show(Table table) {
    grid.set(Optional.empty());
    stored = table;
    problem.set("");
    edits.clear();
    cells.clear();
    for (int row = 0; row < table.rowCount(); row++) {
      List<String> texts = new ArrayList<>();
      for (Object value : table.rows(row, 1).row(0)) {
        texts.add(CellText.of(value, table.fields().get(texts.size()).type()));
      }
      cells.add(texts);
    }
    redraw(table);
  }

  private void redraw(Table table) {
    grid.set(Optional.of(new Grid(table.name(), table.fields(), copyOfCells())));
  }

  private List<List<String>> copyOfCells() {
    return cells.stream().map(List::copyOf).toList();
  }

  private void store(Table before) {
    Catalog target = workbench.catalog();
    Table after;
    try {
      after =
          Table.empty(before.name(), before.fields())
              .append(parse(before))
              .with(before.definition());
    } catch (SqlException error) {
      checker.drop();
      refuse(error);
      return;
    }
    // The tables that refer to this one may be large.
    checker.start(
        "Checking the rows",
        cancellation -> checked(after, target, cancellation),
        sound -> {
          // A statement may have changed the table meanwhile, and the grid then shows that.
          if (target.tables().contains(before)) {
            problem.set("");
            stored = before.equals(stored) ? sound : stored;
            target.put(sound);
            workbench.refreshTables();
            workbench.walkAgain(() -> {});
          }
        });
  }

  private void refuse(SqlException error) {
    problem.set("Not stored yet: " + error.getMessage());
  }

  private Page parse(Table table) {
    List<VectorBuilder> columns =
        table.fields().stream().map(it -> new VectorBuilder(it.type(), cells.size())).toList();
    for (int row = 0; row < cells.size(); row++) {
      for (int i = 0; i < columns.size(); i++) {
        Field field = table.fields().get(i);
        try {
          columns.get(i).append(CellText.value(cells.get(row).get(i), field.type()));
        } catch (SqlException error) {
          throw new SqlException(
              error.state(), "row %d, %s: %s".formatted(row + 1, field.name(), error.getMessage()));
        }
      }
    }
    return Page.of(cells.size(), columns.stream().map(VectorBuilder::build).toList());
  }

  private static Table checked(Table edited, Catalog catalog, Cancellation cancellation) {
    Catalog trial = new Catalog(catalog.tables());
    trial.put(edited);
    Set<Constraint> own = new LinkedHashSet<>(edited.definition().constraints());
    own.addAll(edited.keys());
    Changes.verify(edited, own, trial, cancellation);
    for (Table child : trial.tables()) {
      List<Constraint> references =
          child.foreignKeys().stream()
              .filter(key -> key.parent().equals(edited.name()))
              .map(Constraint.class::cast)
              .toList();
      Changes.verify(child, references, trial, cancellation);
    }
    return edited;
  }
}
