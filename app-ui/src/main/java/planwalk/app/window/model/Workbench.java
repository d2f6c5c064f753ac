package planwalk.app.window.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Database.Answer;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.error.SqlException;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.View;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.lessons.Exercise;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Stage;

/** The window's view model: the data, the text, the settings and the walk that they give. */
public final class Workbench {
  private final Draft draft = new Draft();
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final ExerciseForm exerciseForm = new ExerciseForm(this::setUp);
  private final Worker worker;
  private final Viewer viewer;
  private final ObservableValue<String> activity;

  private final ObjectProperty<Database> database =
      new SimpleObjectProperty<>(new Database(Dataset.EMPTY));
  private final ObjectProperty<List<String>> datasets =
      new SimpleObjectProperty<>(Datasets.names());
  private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.DEFAULTS);

  /** The latest query, if any, to walk again without repeating the statements around it. */
  private List<Statement> again = List.of();

  /** Whether the walk on show is waiting to be replaced by that of a query that was submitted. */
  private boolean isWalkOutdated;

  /** A dataset as the user left it. */
  private record Visit(Database database, String text, Settings settings, List<Statement> again) {}

  private final Map<String, Visit> visits = new HashMap<>();

  /** Every method is called on the thread that {@code windowThread} runs its tasks on. */
  public Workbench(Executor windowThread) {
    worker =
        new Worker(
            windowThread,
            error -> {
              dropOutdatedWalk();
              fail(error);
            });
    // The editor may no longer hold the text that such an error's span points into.
    viewer =
        new Viewer(
            windowThread, error -> draft.say(new Message.Problem(error, draft.walkedText())));
    activity =
        Bindings.when(worker.activity().isEmpty())
            .then(viewer.activity())
            .otherwise(worker.activity());
    viewer.span().subscribe(draft::highlightSpan);
  }

  public Draft draft() {
    return draft;
  }

  public Viewer viewer() {
    return viewer;
  }

  public ExerciseForm exerciseForm() {
    return exerciseForm;
  }

  public ObservableValue<Theme> theme() {
    return theme;
  }

  /**
   * Whether there is a walk on show, but of some other text than the editor's or the coming one.
   */
  public ObservableValue<Boolean> stale() {
    ObservableValue<Optional<Place>> place = viewer.playback().place();
    return Bindings.createBooleanBinding(
        () -> place.getValue().isPresent() && draft.edited().getValue() && !worker.isBusy(),
        place,
        draft.edited(),
        worker.activity());
  }

  /** What the user is waiting for, in words, or nothing. */
  public ObservableValue<String> activity() {
    return activity;
  }

  public ObservableValue<String> dataset() {
    return database.map(Database::name);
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

  public ObservableValue<Settings> settings() {
    return settings;
  }

  /** The open database's tables and views. After a change to it, {@link #refreshTables}. */
  public Catalog catalog() {
    return database.get().catalog();
  }

  public Optional<String> lastQuery() {
    return again.stream().findFirst().map(Statement::text);
  }

  /** Loads a dataset, or else the first, and walks the given text, or else its first example. */
  public void start(@Nullable String dataset, @Nullable String sql, Map<String, String> given) {
    String name = dataset == null ? Examples.firstLaunch().dataset() : dataset;
    String before = draft.text().get();
    worker.start(
        "Loading " + name,
        _ -> Datasets.load(name),
        loaded -> {
          String text = draft.text().get();
          if (sql != null || text.equals(before)) {
            open(loaded, sql, given);
          } else {
            // What was typed meanwhile stays, and may be too unfinished to run.
            enter(new Visit(new Database(loaded), text, loaded.settings().with(given), List.of()));
          }
        });
  }

  /** The same for a dataset that is loaded already. */
  public void open(Dataset dataset, @Nullable String sql, Map<String, String> given) {
    Database loaded = new Database(dataset);
    Example opening = sql == null ? loaded.opening() : new Example("", "", sql, Map.of());
    Settings chosen = dataset.settings().with(opening.settings()).with(given);
    enter(new Visit(loaded, opening.sql(), chosen, List.of()));
    run(() -> draft.tell(dataset.notes()));
  }

  public void chooseDataset(String name) {
    if (name.equals(database.get().name())) {
      return;
    }
    Visit visit = visits.get(name);
    if (visit == null) {
      start(name, null, Map.of());
    } else {
      enter(visit);
      submit(again, () -> {});
    }
  }

  /** Turns to tables and views that are loaded already, and walks a query over them. */
  public void visit(Dataset dataset, List<View> views, String sql, Runnable onceWalked) {
    Database loaded = new Database(dataset);
    views.forEach(loaded.catalog()::put);
    enter(new Visit(loaded, sql, dataset.settings(), List.of()));
    run(onceWalked);
  }

  /** Gives the way back to the tables, text and settings of now, from a dataset then forgotten. */
  public Runnable wayBack(String borrowed) {
    Visit own = new Visit(database.get(), draft.text().get(), settings.get(), again);
    return () -> {
      enter(own);
      visits.remove(borrowed);
      datasets.set(datasets.get().stream().filter(name -> !name.equals(borrowed)).toList());
      submit(again, () -> {});
    };
  }

  /** What runs the statements. Its work shows progress, and Esc or the next statement ends it. */
  public Worker worker() {
    return worker;
  }

  public void chooseExample(Example example) {
    settings.set(database.get().dataset().settings().with(example.settings()));
    draft.write(example.sql());
    run();
  }

  /** Runs the editor's text. */
  public void run() {
    run(() -> {});
  }

  private void run(Runnable onceWalked) {
    List<Statement> statements = Script.split(draft.text().get());
    database.get().lastQuery(statements).ifPresent(query -> again = List.of(query));
    submit(statements, onceWalked);
  }

  /** Keeps the walk on show, for another to be compared with. */
  public void keep() {
    if (viewer.comparer().keep()) {
      draft.say(new Message.Notice("Kept as A. Now change the query or a setting."));
    }
  }

  /** Compares the kept walk with that of the editor's text. With none to compare, it keeps one. */
  public void compare() {
    Comparer comparer = viewer.comparer();
    if (comparer.hasKept().getValue() && draft.edited().getValue()) {
      run(comparer::compareWithKept);
    } else if (comparer.canCompare().getValue()) {
      comparer.compareWithKept();
    } else {
      keep();
    }
  }

  /** Runs the editor's text, keeps the walk of its last query but one, and compares the last. */
  public void compareLastTwo() {
    List<Statement> all = Script.split(draft.text().get());
    Database target = database.get();
    Optional<Statement> last = target.lastQuery(all);
    Optional<Statement> before =
        last.flatMap(it -> target.lastQuery(all.subList(0, all.indexOf(it))));
    if (before.isEmpty()) {
      draft.say(new Message.Notice("Write two queries to compare, with a semicolon between them."));
      return;
    }
    int cut = all.indexOf(before.get()) + 1;
    again = List.of(last.orElseThrow());
    viewer.panels().closeAside();
    submit(
        all.subList(0, cut),
        () -> {
          viewer.comparer().keep();
          submit(all.subList(cut, all.size()), viewer.comparer()::compareWithKept);
        });
  }

  /** Writes the supposed changes into the text, and runs only what it wrote. */
  public void applyWhatIf() {
    List<Statement> written = viewer.whatIf().applied().orElse(List.of());
    if (!written.isEmpty() && !draft.edited().getValue()) {
      draft.write(written.getLast().script());
      again = List.of(written.getLast());
      submit(written, () -> viewer.playback().enter(Stage.CHOOSE));
    }
  }

  /** Changes a setting, and walks the query again under it. */
  public void set(Setting setting, String value) {
    try {
      Settings changed = settings.get().with(setting, value);
      if (!changed.equals(settings.get())) {
        settings.set(changed);
        submit(again, () -> {});
      }
    } catch (SqlException error) {
      fail(error);
    }
  }

  /** Places a table in another way, and walks the query again. */
  public void place(Placements.Offer offer) {
    submit(Stream.concat(Stream.of(Statement.of(offer.sql())), again.stream()).toList(), () -> {});
  }

  /** Walks the latest query again, without the statements around it. */
  public void walkAgain(Runnable onceWalked) {
    submit(again, onceWalked);
  }

  public void switchTheme() {
    theme.set(theme.get() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
  }

  /** Stops whatever the user is waiting for, or else undoes the latest step away from the walk. */
  public void escape() {
    if (worker.isBusy()) {
      worker.cancel();
    } else if (!viewer.back()) {
      viewer.playback().select(Shape.NO_NODE);
      draft.say(Message.NONE);
    }
  }

  /** Selects the innermost node whose SQL holds the caret. */
  public void selectNodeAt(int caret) {
    if (!draft.edited().getValue()) {
      viewer.playback().selectNodeAt(caret);
    }
  }

  private void setUp(Exercise exercise) {
    viewer.panels().closeAside();
    draft.write(exercise.script());
    run(
        () -> {
          if (draft.message().getValue() instanceof Message.Notice) {
            draft.say(Message.NONE); // It would take room from the page counter's tree.
          }
          viewer.panels().turnTo(Panels.Tab.PLAN);
          viewer.playback().enter(Stage.RUN);
        });
  }

  private void enter(Visit visit) {
    Database left = database.get();
    if (!left.catalog().tables().isEmpty()) {
      visits.put(left.name(), new Visit(left, draft.text().get(), settings.get(), again));
    }
    database.set(visit.database());
    datasets.set(
        Stream.of(Datasets.names(), visits.keySet(), List.of(visit.database().name()))
            .flatMap(names -> names.stream())
            .distinct()
            .toList());
    settings.set(visit.settings());
    again = visit.again();
    draft.write(visit.text());
    draft.say(Message.NONE);
    viewer.clear();
    refreshTables();
  }

  private void submit(List<Statement> statements, Runnable onceWalked) {
    Database target = database.get();
    Settings wanted = settings.get();
    viewer.playback().pause();
    draft.say(Message.NONE);
    if (target.lastQuery(statements).isPresent()) {
      // If this query fails or is cancelled, the last one's rows must not pass for its own.
      viewer.panels().setResult(Sheet.EMPTY);
      isWalkOutdated = true;
    }
    worker.start(
        "Running the query",
        cancellation -> target.answer(statements, wanted, cancellation),
        answer -> {
          show(answer);
          if (answer.walked() != null) {
            onceWalked.run();
          }
        });
  }

  private void show(Answer answer) {
    settings.set(answer.settings());
    Database.Walked walked = answer.walked();
    if (walked != null) {
      String source = walked.timeline().walk().sql();
      // The same query under new settings is best compared at the same stage.
      viewer.show(walked, draft.walkedText().equals(source));
      viewer.whatIf().startFrom(walked, database.get().dataset().settings());
      draft.walked(walked.query());
      isWalkOutdated = false;
    }
    dropOutdatedWalk();
    if (answer.rows() != null) {
      viewer.panels().setResult(answer.rows(), walked != null && walked.isExplained());
    }
    boolean tablesChanged = refreshTables();
    if (walked == null && answer.message() instanceof Message.Notice) {
      // With no walk to watch, turn to what the statements did.
      if (answer.rows() != null) {
        viewer.panels().turnTo(Panels.Tab.RESULT);
      } else if (tablesChanged) {
        viewer.panels().turnTo(Panels.Tab.TABLES);
      }
    }
    draft.say(answer.message());
  }

  /** A query that was cancelled or refused has no walk, and the last one must not pass for it. */
  private void dropOutdatedWalk() {
    if (isWalkOutdated) {
      isWalkOutdated = false;
      viewer.clear();
    }
  }

  private void fail(SqlException error) {
    refreshTables();
    draft.say(new Message.Problem(error, draft.text().get()));
  }

  /** Says whether a table or view has changed. */
  public boolean refreshTables() {
    return viewer.browser().refresh(catalog(), settings.get());
  }
}
