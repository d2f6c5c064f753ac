package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import planwalk.app.window.model.Database.Answer;
import planwalk.datasets.Dataset;
import planwalk.executor.error.SqlException;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

/** Runs statements on the open database, and shows what comes of them. */
final class Runner {
  final Draft draft = new Draft();
  final Worker worker;
  final Viewer viewer;
  final ObjectProperty<Database> database =
      new SimpleObjectProperty<>(new Database(Database.OWN_DATA, Dataset.EMPTY));
  final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.DEFAULTS);

  /** The latest query, if any, to walk again without repeating the statements around it. */
  List<Statement> again = List.of();

  /** Whether the walk on show is waiting to be replaced by that of a query that was submitted. */
  private boolean isWalkOutdated;

  /** While a walk that was left is being made again: where it was left. */
  private Optional<Moment> heading = Optional.empty();

  Runner(Executor windowThread) {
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
    viewer.span().subscribe(draft::highlightSpan);
  }

  Visit here() {
    Playback playback = viewer.playback();
    Optional<Moment> shown =
        playback
            .origin()
            .getValue()
            .or(playback.place()::getValue)
            .filter(_ -> !isWalkOutdated)
            // A lane counts its own steps.
            .map(it -> it.timeline().lane().isEmpty() ? it.moment() : new Moment(Stage.RUN, 0));
    return new Visit(
        database.get(), draft.text().get(), settings.get(), again, heading.or(() -> shown));
  }

  boolean isResuming() {
    return heading.isPresent();
  }

  /** Turns to a dataset and its text, with nothing on show. */
  void enter(Visit visit) {
    draft.write(visit.text());
    database.set(visit.database());
    settings.set(visit.settings());
    again = visit.again();
    heading = Optional.empty();
    draft.say(Message.NONE);
    viewer.clear();
    refreshTables();
  }

  /** Goes back to a moment. A query that never finished has none, and waits to be asked for. */
  void resume(Optional<Moment> moment) {
    submit(
        moment.isPresent() ? again : List.of(),
        () -> {
          viewer.playback().enter(moment.orElseThrow().stage());
          viewer.playback().seek(moment.orElseThrow().step());
        });
    heading = moment;
  }

  void submit(List<Statement> statements, Runnable onceWalked) {
    Database target = database.get();
    Settings wanted = settings.get();
    heading = Optional.empty();
    viewer.playback().pause();
    draft.say(Message.NONE);
    if (target.lastQuery(statements).isPresent()) {
      // If this query fails or is cancelled, the last one's rows must not pass for its own.
      viewer.panels().setResult(Sheet.EMPTY);
      viewer.dropBackgroundWork();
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
    heading = Optional.empty();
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
    // A table that could not be restored says more than the error that it causes.
    draft.tell(database.get().takeRemarks());
  }

  /** A query that was cancelled or refused has no walk, and the last one must not pass for it. */
  private void dropOutdatedWalk() {
    if (isWalkOutdated) {
      isWalkOutdated = false;
      viewer.clear();
    }
  }

  void fail(SqlException error) {
    heading = Optional.empty();
    refreshTables();
    draft.say(new Message.Problem(error, draft.text().get()));
  }

  boolean refreshTables() {
    return viewer.browser().refresh(database.get().catalog(), settings.get());
  }
}
