package planwalk.app.window.model;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.visualizer.story.Caption;

/** What is on show: a place in a walk, and whatever the user has opened over it. */
public final class Viewer {
  private final Worker worker;
  private final Panels panels;
  private final Playback playback;
  private final Browser browser;
  private final Inquiries inquiries;
  private final StepMeter meter;

  /** It has workers of its own, so that a question never cancels a statement. */
  Viewer(Executor windowThread, Consumer<SqlException> onFailure) {
    worker = new Worker(windowThread, onFailure);
    panels = new Panels(worker);
    playback = new Playback(panels::closeAll);
    browser = new Browser(panels, worker);
    inquiries = new Inquiries(playback, panels, worker);
    meter = new StepMeter(new Worker(windowThread, onFailure));
  }

  public Playback playback() {
    return playback;
  }

  public Panels panels() {
    return panels;
  }

  public Browser browser() {
    return browser;
  }

  public Inquiries inquiries() {
    return inquiries;
  }

  public StepMeter meter() {
    return meter;
  }

  /** The words of the aside, if it has any, or else of the moment. */
  public ObservableValue<Optional<Caption>> caption() {
    return asideOrPlace(Aside::caption, Place::caption);
  }

  /** The SQL that the aside is about, if any, or else the place's. */
  ObservableValue<Span> span() {
    return asideOrPlace(Aside::span, Place::span).map(span -> span.orElse(Span.NONE));
  }

  /** What the user is waiting for. Measuring the steps holds no one up, and does not count. */
  ReadOnlyStringProperty activity() {
    return worker.activity();
  }

  void show(Database.Walked walked, boolean keepStage) {
    panels.leaveWalk();
    inquiries.setQuery(walked.query().text(), walked.catalog());
    playback.show(walked.timeline(), keepStage);
    meter.show(walked.timeline());
  }

  void clear() {
    playback.clear();
    meter.clear();
    panels.closeAll();
    panels.setResult(Sheet.EMPTY);
  }

  /** Undoes the latest step away from the walk, and says whether there was one. */
  boolean back() {
    return panels.back() || playback.stopWatching() || meter.stop();
  }

  private <T> ObservableValue<Optional<T>> asideOrPlace(
      Function<Aside, Optional<T>> ofAside, Function<Place, T> ofPlace) {
    return panels
        .aside()
        .map(aside -> aside.flatMap(ofAside))
        .flatMap(own -> playback.place().map(place -> own.or(() -> place.map(ofPlace))));
  }
}
