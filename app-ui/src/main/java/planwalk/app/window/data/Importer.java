package planwalk.app.window.data;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Workbench;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.Intake;
import planwalk.datasets.Miniature;
import planwalk.datasets.TypeChoices;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Settings;

/** Brings files and pasted cells into the window, by way of a preview of their types. */
public final class Importer {
  private static final String PASTED = "pasted";

  private final Workbench workbench;
  private final ObjectProperty<Optional<Preview>> preview =
      new SimpleObjectProperty<>(Optional.empty());

  public Importer(Workbench workbench) {
    this.workbench = workbench;
  }

  /** What waits for the user to load it. */
  public ObservableValue<Optional<Preview>> preview() {
    return preview;
  }

  /** Starts the window on what its command line named. Only a doubt about a type asks the user. */
  public void start(
      @Nullable String bundled, List<Path> data, TypeChoices types, Consumer<Dataset> begin) {
    workbench
        .worker()
        .<Runnable>load(
            "Loading " + names(data),
            progress -> {
              Dataset dataset = bundled == null ? Dataset.EMPTY : Datasets.load(bundled, progress);
              try {
                Dataset whole = dataset.with(data, types, progress);
                return () -> begin.accept(whole);
              } catch (SqlException error) {
                if (error.state() != SqlState.INVALID_TEXT_REPRESENTATION) {
                  throw error;
                }
                Intake intake = Intake.into(dataset.catalog(), Intake.Clash.REFUSE);
                intake.read(data, progress);
                return () -> show(intake, types, loaded -> begin.accept(dataset.with(loaded)));
              }
            },
            Runnable::run);
  }

  /** Opens one file of queries in the editor and runs it, or else previews the files as data. */
  public void open(List<Path> paths) {
    Intake intake = Intake.into(workbench.catalog(), Intake.Clash.REPLACE);
    workbench
        .worker()
        .<Runnable>load(
            "Reading " + names(paths),
            progress -> {
              Optional<String> queries =
                  paths.size() == 1 ? QueryFiles.read(paths.getFirst()) : Optional.empty();
              if (queries.isPresent()) {
                return () -> run(queries.get());
              }
              intake.read(paths, progress);
              return () -> show(intake, TypeChoices.NONE, this::add);
            },
            Runnable::run);
  }

  /** Previews cells from a spreadsheet as a new table. Their first row names the columns. */
  public void paste(String cells) {
    if (cells.strip().lines().count() < 2) {
      workbench.draft().say("Copy some cells first, with the columns’ names in their first row.");
      return;
    }
    Intake intake = Intake.into(workbench.catalog(), Intake.Clash.REFUSE);
    String name =
        Stream.iterate(1, number -> number + 1)
            .map(number -> number == 1 ? PASTED : PASTED + number)
            .filter(it -> !intake.isTaken(it))
            .findFirst()
            .orElseThrow();
    workbench
        .worker()
        .start(
            "Reading the cells",
            _ -> intake.paste(name, cells),
            read -> show(read, TypeChoices.NONE, this::add));
  }

  /** Loads what is on preview, with the types as they are chosen now. */
  public void confirm() {
    preview
        .get()
        .filter(shown -> shown.problem().getValue().isEmpty())
        .ifPresent(
            shown -> {
              dismiss();
              workbench.worker().load("Loading", shown.job(), shown.onLoaded());
            });
  }

  public void dismiss() {
    preview.set(Optional.empty());
  }

  /** Turns to a copy of the tables that is small enough to watch, and walks the query there. */
  public void makeSmall() {
    Catalog catalog = workbench.catalog();
    if (catalog.tables().stream().allMatch(table -> table.rowCount() <= Miniature.SMALL)) {
      workbench
          .draft()
          .say("No table has more than " + Miniature.SMALL + " rows, so all are small already.");
      return;
    }
    String name = workbench.dataset().getValue().replaceFirst(":small$", "");
    String credit = workbench.credit().getValue();
    String sql = workbench.lastQuery().orElse("");
    workbench
        .worker()
        .start(
            "Picking rows that join",
            cancellation -> Miniature.of(catalog.tables(), cancellation),
            tables ->
                workbench.open(
                    new Dataset(
                        name + ":small",
                        tables,
                        catalog.views(),
                        Settings.CLASSROOM,
                        credit,
                        List.of(
                            "These are a few rows that still join, so the answers differ. The whole"
                                + " tables are in the menu, as "
                                + name
                                + ".")),
                    sql.isEmpty() ? null : sql,
                    Map.of()));
  }

  private void show(Intake intake, TypeChoices types, Consumer<Intake.Loaded> onLoaded) {
    workbench.viewer().playback().pause();
    preview.set(Optional.of(new Preview(intake, types, onLoaded)));
  }

  private void run(String sql) {
    workbench.draft().write(sql);
    workbench.run();
  }

  private void add(Intake.Loaded loaded) {
    List<String> names = loaded.tables().stream().map(Table::name).toList();
    boolean replaces = names.stream().anyMatch(it -> workbench.catalog().find(it).isPresent());
    workbench.catalog().copyFrom(loaded.catalog());
    workbench.refreshTables();
    workbench.viewer().panels().turnTo(Panels.Tab.TABLES);
    String done = names.isEmpty() ? "No table has changed." : "Loaded " + Words.list(names) + ".";
    if (replaces && workbench.lastQuery().isPresent()) {
      workbench.walkAgain(() -> workbench.draft().say(done));
    } else {
      names.stream().findFirst().ifPresent(workbench.viewer().browser()::browse);
      workbench.draft().say(done);
    }
  }

  private static String names(List<Path> paths) {
    return Words.list(paths.stream().map(path -> String.valueOf(path.getFileName())).toList());
  }
}
