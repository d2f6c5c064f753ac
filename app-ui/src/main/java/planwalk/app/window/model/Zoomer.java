package planwalk.app.window.model;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/**
 * Zooms into the run on show, and moves through it event by event. What is not loaded is replayed
 * in the background, while the last picture stays.
 */
public final class Zoomer implements Player {
  private final Playback playback;
  private final Panels panels;
  private final Worker worker;
  private final ObservableValue<Optional<Aside.Zoomed>> shown;
  private final BooleanProperty playing = new SimpleBooleanProperty();

  /** What a replay was started for, until it is shown. */
  private @Nullable Zoom awaited;

  Zoomer(Playback playback, Panels panels, Worker worker) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
    this.shown = panels.aside(Aside.Zoomed.class);
    shown.subscribe(now -> playing.set(playing.get() && now.isPresent()));
  }

  /** Empty unless the user has zoomed in. */
  public ObservableValue<Optional<Closeup>> closeup() {
    return shown.map(now -> now.map(Aside.Zoomed::closeup));
  }

  /** From the overview or a moment to its pages, and from pages to rows. */
  public void zoomIn() {
    here()
        .ifPresent(it -> goTo(closeup().getValue().isPresent() || !isSummary() ? it.closer() : it));
  }

  public void zoomOut() {
    here().ifPresent(it -> goTo(it.further()));
  }

  public void showOverview() {
    here().ifPresent(it -> goTo(Zoom.overview(it.tick())));
  }

  /** Shows a place in the run, replaying it first if need be. */
  public void goTo(Zoom zoom) {
    playing.set(false);
    playback.pause();
    if (!playback.isIn(Stage.RUN).getValue()) {
      playback.enter(Stage.RUN);
    }
    show(zoom);
  }

  private Optional<Zoom> here() {
    return closeup()
        .getValue()
        .map(Closeup::zoom)
        .or(() -> playback.place().getValue().map(it -> Zoom.overview(tick(it).orElse(0))));
  }

  /** Whether the moment on show is about no one place, which must first be picked. */
  private boolean isSummary() {
    return playback
        .place()
        .getValue()
        .filter(it -> tick(it).isEmpty() && !it.timeline().isOverview(it.moment()))
        .isPresent();
  }

  private static OptionalLong tick(Place place) {
    return place.timeline().tick(place.moment());
  }

  private void show(Zoom zoom) {
    Timeline timeline = playback.place().getValue().map(Place::timeline).orElse(null);
    Magnifier magnifier = timeline == null ? null : timeline.magnifier().orElse(null);
    if (timeline == null || magnifier == null || (zoom.equals(awaited) && worker.isBusy())) {
      return;
    }
    magnifier
        .loaded(zoom)
        .ifPresentOrElse(
            closeup -> open(timeline, closeup),
            () -> {
              awaited = zoom;
              worker.start(
                  "Replaying the run up to event " + Words.number(zoom.tick() + 1),
                  cancellation -> magnifier.load(zoom, cancellation),
                  closeup -> open(timeline, closeup));
            });
  }

  private void open(Timeline timeline, Closeup closeup) {
    awaited = null;
    panels.open(new Aside.Zoomed(timeline, closeup));
    playing.set(playing.get() && !atEnd());
  }

  private void move(BiFunction<Magnifier, Closeup, Zoom> where) {
    shown.getValue().ifPresent(it -> goTo(where.apply(it.magnifier(), it.closeup())));
  }

  private boolean atEnd() {
    return closeup().getValue().map(it -> it.next().equals(it.zoom())).orElse(true);
  }

  @Override
  public ObservableValue<Optional<Position>> position() {
    return shown.map(
        now ->
            now.map(
                it ->
                    new Position(
                        it.magnifier().chapters(),
                        it.magnifier().positionOf(it.closeup().zoom().tick()))));
  }

  @Override
  public ObservableValue<Boolean> playing() {
    return playing;
  }

  @Override
  public Duration dwell() {
    return playback.tween().multiply(2);
  }

  @Override
  public void forward() {
    move((_, now) -> now.next());
  }

  @Override
  public void back() {
    move((_, now) -> now.previous());
  }

  @Override
  public void seek(int step) {
    move((run, now) -> now.zoom().at(run.tickOf(step)));
  }

  @Override
  public void first() {
    move((_, now) -> now.zoom().at(0));
  }

  @Override
  public void last() {
    move((run, now) -> now.zoom().at(run.ticks() - 1));
  }

  @Override
  public void nextChapter() {
    move((run, now) -> run.leap(now.zoom(), 1));
  }

  @Override
  public void previousChapter() {
    move((run, now) -> run.leap(now.zoom(), -1));
  }

  @Override
  public void togglePlay() {
    awaited = worker.isBusy() ? awaited : null;
    playing.set(!playing.get() && !atEnd());
  }

  /** Playing waits for a replay, and ends if the user has cancelled that. */
  @Override
  public void advance() {
    if (awaited == null) {
      closeup().getValue().ifPresent(now -> show(now.next()));
    } else if (!worker.isBusy()) {
      playing.set(false);
    }
  }
}
