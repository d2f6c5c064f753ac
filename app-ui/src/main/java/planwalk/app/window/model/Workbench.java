package planwalk.app.window.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Database.Answer;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.datasets.Loader;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Table;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Timeline;

/** The window's view model: the data, the text, the settings and the walk that they give. */
public final class Workbench {
  private static final String OWN_DATA = "your data";

  private final Draft draft = new Draft();
  private final Panels panels = new Panels();
  private final Playback playback = new Playback(panels::showPicture);
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final Worker worker;

  private final ObjectProperty<Database> database =
      new SimpleObjectProperty<>(new Database(Dataset.EMPTY));
  private final ObjectProperty<List<String>> datasets =
      new SimpleObjectProperty<>(Datasets.names());
  private final ObjectProperty<List<Table>> tables = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.DEFAULTS);

  /** The latest query, if any, to walk again without repeating the statements around it. */
  private List<Statement> again = List.of();

  /** A dataset as the user left it. */
  private record Visit(Database database, String text, Settings settings, List<Statement> again) {}

  private final Map<String, Visit> visits = new HashMap<>();

  /** Every method is called on the thread that {@code windowThread} runs its tasks on. */
  public Workbench(Executor windowThread) {
    worker = new Worker(windowThread, this::fail);
    playback
        .place()
        .subscribe(place -> draft.highlightSpan(place.map(Place::span).orElse(Span.NONE)));
  }

  public Draft draft() {
    return draft;
  }

  public Playback playback() {
    return playback;
  }

  public Panels panels() {
    return panels;
  }

  public ObservableValue<Theme> theme() {
    return theme;
  }

  /** Whether there is a walk on show, but of some other text than the editor's. */
  public ObservableValue<Boolean> stale() {
    return playback
        .place()
        .flatMap(place -> draft.edited().map(edited -> edited && place.isPresent()));
  }

  /** What the user is waiting for, in words, or nothing. */
  public ObservableValue<String> activity() {
    return worker.activity();
  }

  public ObservableValue<String> dataset() {
    return database.map(Workbench::nameOf);
  }

  public ObservableValue<String> credit() {
    return database.map(open -> open.dataset().credit());
  }

  public ObservableValue<List<String>> datasets() {
    return datasets;
  }

  public ObservableValue<List<Example>> examples() {
    return database.map(open -> Examples.of(open.dataset().name()));
  }

  public ObservableValue<List<Table>> tables() {
    return tables;
  }

  public ObservableValue<Settings> settings() {
    return settings;
  }

  /** "24 rows · 8 pages". */
  public String sizeOf(Table table) {
    int pages = Math.ceilDiv(table.rowCount(), settings.get().rowsPerPage());
    return Words.count(table.rowCount(), "row") + " · " + Words.count(pages, "page");
  }

  /** Loads the first dataset and walks the given text, or else the dataset's first example. */
  public void start(
      @Nullable String dataset, List<Path> data, @Nullable String sql, Map<String, String> given) {
    String name = dataset == null && data.isEmpty() ? Examples.firstLaunch().dataset() : dataset;
    draft.write(Objects.requireNonNullElse(sql, ""));
    load(
        Objects.requireNonNullElse(name, OWN_DATA),
        () -> (name == null ? Dataset.EMPTY : Datasets.load(name)).with(data),
        sql,
        given);
  }

  public void chooseDataset(String name) {
    if (name.equals(nameOf(database.get()))) {
      return;
    }
    Visit visit = visits.get(name);
    if (visit == null) {
      load(name, () -> Datasets.load(name), null, Map.of());
    } else {
      enter(visit);
      submit(again);
    }
  }

  public void chooseExample(Example example) {
    settings.set(database.get().dataset().settings().with(example.settings()));
    draft.write(example.sql());
    run();
  }

  /** Runs the editor's text. */
  public void run() {
    List<Statement> statements = Script.split(draft.text().get());
    database.get().lastQuery(statements).ifPresent(query -> again = List.of(query));
    submit(statements);
  }

  /** Changes a setting, and walks the query again under it. */
  public void set(Setting setting, String value) {
    try {
      Settings changed = settings.get().with(setting, value);
      if (!changed.equals(settings.get())) {
        settings.set(changed);
        submit(again);
      }
    } catch (SqlException error) {
      fail(error);
    }
  }

  /** Runs a .sql file, or adds a data file as a table, in place of any table of that name. */
  public void openFile(Path file) {
    String description = "Loading " + file.getFileName();
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".sql")) {
      worker.start(
          description,
          _ -> read(file),
          sql -> {
            draft.write(sql);
            run();
          });
    } else {
      worker.start(description, _ -> Loader.load(file), this::add);
    }
  }

  public void switchTheme() {
    theme.set(theme.get() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
  }

  /** Stops whatever the user is waiting for, or else goes back to the picture. */
  public void escape() {
    if (worker.activity().get().isEmpty()) {
      panels.showPicture();
    } else {
      worker.cancel();
    }
  }

  /** Selects the innermost node whose SQL holds the caret. */
  public void selectNodeAt(int caret) {
    if (!draft.edited().getValue()) {
      playback.selectNodeAt(caret);
    }
  }

  private void load(
      String name, Supplier<Dataset> loader, @Nullable String sql, Map<String, String> given) {
    worker.start(
        "Loading " + name,
        _ -> {
          Dataset dataset = loader.get();
          Example opening = sql == null ? opening(dataset) : new Example("", name, sql, Map.of());
          Settings chosen = dataset.settings().with(opening.settings()).with(given);
          return new Visit(new Database(dataset), opening.sql(), chosen, List.of());
        },
        visit -> {
          enter(visit);
          run();
        });
  }

  private static Example opening(Dataset dataset) {
    List<Example> examples = Examples.of(dataset.name());
    if (!examples.isEmpty()) {
      return examples.getFirst();
    }
    String table = Completions.quoted(dataset.tables().getFirst().name());
    return new Example("", dataset.name(), "SELECT *\nFROM " + table + "\nLIMIT 100", Map.of());
  }

  private void enter(Visit visit) {
    Database left = database.get();
    if (!left.catalog().tables().isEmpty()) {
      visits.put(nameOf(left), new Visit(left, draft.text().get(), settings.get(), again));
    }
    database.set(visit.database());
    datasets.set(
        Stream.of(Datasets.names(), visits.keySet(), List.of(nameOf(visit.database())))
            .flatMap(names -> names.stream())
            .distinct()
            .toList());
    settings.set(visit.settings());
    again = visit.again();
    draft.write(visit.text());
    draft.say(Message.NONE);
    playback.clear();
    panels.showPicture();
    panels.setResult(Sheet.EMPTY);
    refreshTables();
  }

  private void submit(List<Statement> statements) {
    Database target = database.get();
    Settings wanted = settings.get();
    playback.pause();
    draft.say(Message.NONE);
    if (target.lastQuery(statements).isPresent()) {
      // If this query fails or is cancelled, the last one's rows must not pass for its own.
      panels.setResult(Sheet.EMPTY);
    }
    worker.start(
        "Running the query",
        cancellation -> target.answer(statements, wanted, cancellation),
        this::show);
  }

  private void show(Answer answer) {
    settings.set(answer.settings());
    Timeline timeline = answer.timeline();
    if (timeline != null) {
      String source = timeline.walk().sql();
      // The same query under new settings is best compared at the same stage.
      playback.show(timeline, draft.wasWalked(source));
      draft.walked(source);
      panels.closeTable();
    }
    if (answer.rows() != null) {
      panels.setResult(answer.rows());
    }
    if (timeline == null && answer.message() instanceof Message.Notice) {
      // With no walk to watch, turn to what the statements did.
      if (answer.rows() != null) {
        panels.tab().set(Panels.Tab.RESULT);
      } else if (!tables.get().equals(database.get().catalog().tables())) {
        panels.tab().set(Panels.Tab.TABLES);
      }
    }
    refreshTables();
    draft.say(answer.message());
  }

  private void add(List<Table> loaded) {
    loaded.forEach(database.get().catalog()::put);
    refreshTables();
    String names = loaded.stream().map(Table::name).collect(Collectors.joining(", "));
    draft.say(new Message.Notice("Loaded the table " + names + "."));
    panels.tab().set(Panels.Tab.TABLES);
    panels.browse(loaded.getFirst());
  }

  private void fail(SqlException error) {
    refreshTables();
    draft.say(new Message.Problem(error, draft.text().get()));
  }

  private void refreshTables() {
    tables.set(database.get().catalog().tables());
    panels.refresh(database.get().catalog());
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new SqlException(SqlState.IO_ERROR, file + ": could not read the file as UTF-8 text");
    }
  }

  private static String nameOf(Database database) {
    String name = database.dataset().name();
    return name.isEmpty() ? OWN_DATA : name;
  }
}
