package planwalk.app.window.model;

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
import planwalk.app.state.WindowState;
import planwalk.app.window.exercise.ExerciseForm;
import planwalk.app.window.look.Preferences;
import planwalk.app.window.tables.Placements;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.error.SqlException;
import planwalk.executor.table.Catalog;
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
  private final Preferences preferences = new Preferences();
  private final ExerciseForm exerciseForm = new ExerciseForm(this::setUp);
  private final Shelf shelf = new Shelf();
  private final Runner runner;
  private final Draft draft;
  private final Worker worker;
  private final Viewer viewer;
  private final ObservableValue<String> activity;
  private final ObjectProperty<List<String>> datasets =
      new SimpleObjectProperty<>(Datasets.names());

  /** The user's own work, while a lesson has the workbench. */
  private @Nullable Visit lent;

  /** Every method is called on the thread that {@code windowThread} runs its tasks on. */
  public Workbench(Executor windowThread) {
    runner = new Runner(windowThread);
    draft = runner.draft;
    worker = runner.worker;
    viewer = runner.viewer;
    activity =
        Bindings.when(worker.activity().isEmpty())
            .then(viewer.activity())
            .otherwise(worker.activity());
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

  public Preferences preferences() {
    return preferences;
  }

  public ObservableValue<Theme> theme() {
    return preferences.theme();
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
    return runner.database.map(Database::name);
  }

  public ObservableValue<String> credit() {
    return runner.database.map(open -> open.dataset().credit());
  }

  public ObservableValue<List<String>> datasets() {
    return datasets;
  }

  public ObservableValue<List<Example>> examples() {
    return runner.database.map(open -> Examples.of(open.dataset().name()));
  }

  public ObservableValue<Settings> settings() {
    return runner.settings;
  }

  /** The open database's tables and views. After a change to it, {@link #refreshTables}. */
  public Catalog catalog() {
    return runner.database.get().catalog();
  }

  public Optional<String> lastQuery() {
    return runner.again.stream().findFirst().map(Statement::text);
  }

  /** Whether a lesson has borrowed it. */
  public boolean isLent() {
    return lent != null;
  }

  /** The user's own work as it stands, even while a lesson is open. */
  public Visit own() {
    return lent == null ? runner.here() : lent;
  }

  /** Whether a walk that was left is still being made again. */
  public boolean isResuming() {
    return lent == null && runner.isResuming();
  }

  public Shelf shelf() {
    return shelf;
  }

  /** Takes in the datasets of an earlier window. It comes before any other is opened. */
  public void restore(List<WindowState.Data> kept) {
    shelf.restore(kept);
    enter(new Visit(shelf.admit(Dataset.EMPTY), draft.text().get(), Settings.DEFAULTS));
  }

  /** Loads a dataset, or else the first, and walks the given text, or else its first example. */
  public void start(@Nullable String dataset, @Nullable String sql, Map<String, String> given) {
    String name = dataset == null ? Examples.firstLaunch().dataset() : dataset;
    String before = draft.text().get();
    Optional<Database> known = shelf.find(name).map(Visit::database);
    worker.load(
        "Loading " + name,
        progress -> known.orElseGet(() -> new Database(name, Datasets.load(name, progress))),
        loaded -> {
          String text = draft.text().get();
          if (sql != null || text.equals(before)) {
            open(loaded, sql, given, List.of());
          } else {
            // What was typed meanwhile stays, and may be too unfinished to run.
            resume(new Visit(loaded, text, loaded.dataset().settings().with(given)));
          }
        });
  }

  /** The same for a dataset that is loaded already. */
  public void open(Dataset dataset, @Nullable String sql, Map<String, String> given) {
    open(admit(dataset), sql, given, dataset.notes());
  }

  private void open(
      Database loaded, @Nullable String sql, Map<String, String> given, List<String> notes) {
    Example opening = sql == null ? loaded.opening() : new Example("", "", sql, Map.of());
    Settings chosen = loaded.dataset().settings().with(opening.settings()).with(given);
    enter(new Visit(loaded, opening.sql(), chosen));
    run(() -> draft.tell(notes));
  }

  public void chooseDataset(String name) {
    if (!name.equals(dataset().getValue())) {
      shelf.find(name).ifPresentOrElse(this::resume, () -> start(name, null, Map.of()));
    }
  }

  /** Turns to tables and views that are loaded already, and walks a query over them. */
  public void visit(Dataset dataset, String sql, Runnable onceWalked) {
    enter(new Visit(admit(dataset), sql, dataset.settings()));
    run(onceWalked);
  }

  /** Turns to another tab, which has an editor's page of its own. */
  public void turnTo(int page, Visit visit) {
    leave();
    draft.turnTo(page, visit.text());
    arrive(visit);
    runner.resume(visit.moment());
  }

  /** Gives the way back to the tables, text and settings of now. Until then, nothing is kept. */
  public Runnable lend() {
    Visit own = own();
    leave();
    lent = own;
    return () -> {
      draft.write(own.text());
      lent = null;
      arrive(own);
      runner.resume(own.moment());
    };
  }

  /** Undoes all that was done to the open dataset's tables. */
  public void reset() {
    Database target = runner.database.get();
    if (lent == null) {
      worker.start(
          "Resetting " + target.name(),
          _ -> target.reset(),
          isBundled -> {
            Visit now = runner.here();
            arrive(now);
            runner.resume(now.moment().filter(_ -> isBundled));
          });
    }
  }

  /** What runs the statements. Its work shows progress, and Esc or the next statement ends it. */
  public Worker worker() {
    return worker;
  }

  public void chooseExample(Example example) {
    runner.settings.set(runner.database.get().dataset().settings().with(example.settings()));
    draft.write(example.sql());
    run();
  }

  /** Runs the editor's text. */
  public void run() {
    run(() -> {});
  }

  private void run(Runnable onceWalked) {
    draft.keepText();
    List<Statement> statements = Script.split(draft.text().get());
    runner.database.get().lastQuery(statements).ifPresent(query -> runner.again = List.of(query));
    runner.submit(statements, onceWalked);
  }

  /** Keeps the walk on show, for another to be compared with. */
  public void keep() {
    if (viewer.comparer().keep()) {
      draft.say("Kept as A. Now change the query or a setting.");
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
    draft.keepText();
    List<Statement> all = Script.split(draft.text().get());
    Database target = runner.database.get();
    Optional<Statement> last = target.lastQuery(all);
    Optional<Statement> before =
        last.flatMap(it -> target.lastQuery(all.subList(0, all.indexOf(it))));
    if (before.isEmpty()) {
      draft.say("Write two queries to compare, with a semicolon between them.");
      return;
    }
    int cut = all.indexOf(before.get()) + 1;
    runner.again = List.of(last.orElseThrow());
    viewer.panels().closeAside();
    runner.submit(
        all.subList(0, cut),
        () -> {
          viewer.comparer().keep();
          runner.submit(all.subList(cut, all.size()), viewer.comparer()::compareWithKept);
        });
  }

  /** Writes the supposed changes into the text, and runs only what it wrote. */
  public void applyWhatIf() {
    List<Statement> written = viewer.whatIf().applied().orElse(List.of());
    if (!written.isEmpty() && !draft.edited().getValue()) {
      draft.write(written.getLast().script());
      runner.again = List.of(written.getLast());
      runner.submit(written, () -> viewer.playback().enter(Stage.CHOOSE));
    }
  }

  /** Changes a setting, and walks the query again under it. */
  public void set(Setting setting, String value) {
    try {
      Settings changed = runner.settings.get().with(setting, value);
      if (!changed.equals(runner.settings.get())) {
        runner.settings.set(changed);
        runner.submit(runner.again, () -> {});
      }
    } catch (SqlException error) {
      runner.fail(error);
    }
  }

  /** Places a table in another way, and walks the query again. */
  public void place(Placements.Offer offer) {
    runner.submit(
        Stream.concat(Stream.of(Statement.of(offer.sql())), runner.again.stream()).toList(),
        () -> {});
  }

  /** Walks the latest query again, without the statements around it. */
  public void walkAgain(Runnable onceWalked) {
    runner.submit(runner.again, onceWalked);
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

  private Database admit(Dataset dataset) {
    return lent == null ? shelf.admit(dataset) : new Database(Database.nameOf(dataset), dataset);
  }

  private void resume(Visit visit) {
    enter(visit);
    runner.resume(visit.moment());
  }

  private void enter(Visit visit) {
    leave();
    arrive(visit);
  }

  private void leave() {
    if (lent == null && !runner.database.get().isEmpty()) {
      shelf.leave(runner.here());
    }
  }

  private void arrive(Visit visit) {
    runner.enter(visit);
    if (lent == null) {
      shelf.leave(visit);
    }
    datasets.set(shelf.names(visit.database()));
  }

  /** Says whether a table or view has changed. */
  public boolean refreshTables() {
    return runner.refreshTables();
  }
}
