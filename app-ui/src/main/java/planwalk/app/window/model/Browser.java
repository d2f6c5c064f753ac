package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.tables.Placements;
import planwalk.app.window.tables.Relation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.planner.debug.ViewRows;
import planwalk.planner.schema.Links;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.schema.SchemaScene;

/** The tables and views of the open database, and the rows of the one that the user picks. */
public final class Browser {
  private final ObjectProperty<List<Table>> tables = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<List<Relation>> relations = new SimpleObjectProperty<>(List.of());
  private final Panels panels;
  private final Worker worker;
  private Catalog catalog = new Catalog(List.of());
  private Settings settings = Settings.DEFAULTS;
  private List<View> views = List.of();

  Browser(Panels panels, Worker worker) {
    this.panels = panels;
    this.worker = worker;
  }

  public ObservableValue<List<Table>> tables() {
    return tables;
  }

  public ObservableValue<List<Relation>> relations() {
    return relations;
  }

  /** Shows the rows of a table or view in the picture's place. */
  public void browse(String name) {
    if (!browsed().equals(Optional.of(name))) {
      read(name);
    }
  }

  /** Puts the diagram of the tables in the picture's place, or takes it away. */
  public void toggleSchema() {
    if (showsSchema()) {
      panels.closeAside();
    } else {
      drawSchema();
    }
  }

  private boolean showsSchema() {
    return panels.aside(Aside.Schema.class).getValue().isPresent();
  }

  private void drawSchema() {
    List<Table> all = tables.get();
    worker.start(
        "Finding how the tables join",
        cancellation -> new SchemaScene(all, Links.among(all, cancellation)).exhibit(),
        diagram -> panels.open(new Aside.Schema(diagram)));
  }

  /** The ways in which a table could be placed on the workers. */
  public List<Placements.Offer> placements(String table) {
    return catalog.find(table).map(Placements::offers).orElse(List.of());
  }

  /** Follows the catalog, with the rows on show too. Says whether a table or view has changed. */
  boolean refresh(Catalog current, Settings chosen) {
    boolean changed = !tables.get().equals(current.tables()) || !views.equals(current.views());
    catalog = current;
    settings = chosen;
    views = catalog.views();
    tables.set(catalog.tables());
    relations.set(Relation.all(catalog, settings.rowsPerPage()));
    if (changed && showsSchema()) {
      drawSchema();
    } else if (changed) {
      browsed().ifPresent(this::read);
    }
    return changed;
  }

  void read(String name) {
    Optional<Table> table = catalog.find(name);
    if (table.isEmpty() && catalog.findView(name).isEmpty()) {
      panels.closeAside();
      return;
    }
    Session session = new Session(catalog, settings);
    worker.start(
        "Reading " + name,
        cancellation ->
            table
                .map(Sheet::of)
                .orElseGet(() -> Sheet.of(ViewRows.read(name, session, cancellation))),
        rows -> panels.open(new Aside.Rows(rows, Aside.Source.TABLE)));
  }

  /** The table or view whose rows are on show. */
  public Optional<String> browsed() {
    return panels.large(Aside.Source.TABLE).map(Sheet::title);
  }
}
