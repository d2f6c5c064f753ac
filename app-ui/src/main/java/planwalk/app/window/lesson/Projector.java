package planwalk.app.window.lesson;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Message;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Workbench;
import planwalk.datasets.Dataset;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Staged;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** Borrows the workbench for a lesson's walks, and gives it back as the user left it. */
final class Projector {
  private static final String DATASET = "this lesson";

  private final Workbench workbench;
  private final Playback playback;
  private final Panels panels;
  private @Nullable Runnable wayBack;
  private @Nullable Loaded loaded;

  private record Loaded(Staged staged, Timeline timeline) {}

  Projector(Workbench workbench) {
    this.workbench = workbench;
    this.playback = workbench.viewer().playback();
    this.panels = workbench.viewer().panels();
  }

  /** Turns to a spot, and hides whatever would answer the questions that are waiting. */
  void show(Showing showing, List<Problem> waiting, Runnable onceShown) {
    Loaded now = loaded;
    if (now != null && now.staged.equals(showing.staged()) && isOnShow(now.timeline)) {
      turnTo(showing, now.timeline, waiting);
      onceShown.run();
      return;
    }
    hold(!waiting.isEmpty());
    visit(
        showing.staged(),
        showing.staged().query().text(),
        () -> {
          Timeline timeline = playback.place().getValue().orElseThrow().timeline();
          loaded = new Loaded(showing.staged(), timeline);
          turnTo(showing, timeline, waiting);
          onceShown.run();
        });
  }

  /** Puts text in the editor for the student to work on, over a walk's tables and settings. */
  void edit(Staged staged, String sql) {
    hold(false);
    visit(staged, sql, () -> {});
  }

  /** Shows the lesson's tables before it has any walk. */
  void clear(Dataset data) {
    hold(false);
    visit(
        new Dataset(DATASET, data.tables(), data.views(), data.settings(), "", List.of()),
        "",
        () -> {});
  }

  void giveBack() {
    hold(false);
    panels.turnTo(Panels.Tab.PLAN);
    Runnable back = wayBack;
    wayBack = null;
    loaded = null;
    if (back != null) {
      back.run();
    }
  }

  private void hold(boolean isSealed) {
    playback.fence(Optional.empty());
    panels.seal(isSealed);
  }

  private boolean isOnShow(Timeline timeline) {
    return !workbench.draft().edited().getValue()
        && !workbench.worker().isBusy()
        && playback.origin().getValue().isEmpty()
        && playback
            .place()
            .getValue()
            .map(Place::timeline)
            .filter(it -> it.whole().equals(timeline))
            .isPresent();
  }

  private void turnTo(Showing showing, Timeline whole, List<Problem> waiting) {
    Timeline timeline = Spots.timelineOf(showing.spot(), whole);
    Moment moment = Spots.momentOf(showing.spot(), timeline);
    hold(!waiting.isEmpty());
    playback.turnTo(timeline, moment);
    playback.fence(Spots.fence(waiting, timeline, moment));
    // That the query fails may be the answer.
    boolean tellsError = waiting.isEmpty() || moment.equals(timeline.last());
    workbench
        .draft()
        .say(
            whole
                .walk()
                .outcome()
                .error()
                .filter(_ -> tellsError)
                .<Message>map(it -> new Message.Problem(it, workbench.draft().text().get()))
                .orElse(Message.NONE));
  }

  private void visit(Staged staged, String sql, Runnable onceWalked) {
    visit(
        new Dataset(
            DATASET,
            staged.catalog().tables(),
            staged.catalog().views(),
            staged.walk().settings(),
            "",
            List.of()),
        sql,
        onceWalked);
  }

  private void visit(Dataset dataset, String sql, Runnable onceWalked) {
    if (wayBack == null) {
      boolean hasOwn =
          !workbench.catalog().tables().isEmpty() || !workbench.draft().text().get().isBlank();
      Runnable back = workbench.lend();
      wayBack =
          () -> {
            back.run();
            if (!hasOwn) {
              workbench.start(null, null, Map.of());
            }
          };
    }
    loaded = null;
    workbench.visit(dataset, sql, onceWalked);
  }
}
