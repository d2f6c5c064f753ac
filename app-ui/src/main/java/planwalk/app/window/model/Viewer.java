package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.explore.Explorer;
import planwalk.executor.Outcome;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.planner.outline.Outline;
import planwalk.planner.whatif.Tweak;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.run.picture.Hotspots;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.trial.Trial;

/** What is on show: a place in a walk, and whatever the user has opened over it. */
public final class Viewer {
  private final Worker worker;
  private final Panels panels;
  private final Playback playback;
  private final Browser browser;
  private final Inquiries inquiries;
  private final StepMeter meter;
  private final RowQuestions rowQuestions;
  private final Review review;
  private final Comparer comparer;
  private final Explorer explorer;
  private final Trials trials;
  private final Zoomer zoomer;
  private final WhatIfForm whatIf;

  private final ObjectProperty<Optional<Offer>> offer =
      new SimpleObjectProperty<>(Optional.empty());

  /** The answers to a question that can be clicked in one moment's picture. */
  public record Offer(Moment moment, Hotspots hotspots, IntConsumer onClicked) {
    public Picture over(Picture picture, Place place) {
      return place.moment().equals(moment) ? hotspots.over(picture) : picture;
    }
  }

  private final ObjectProperty<Hush> hush = new SimpleObjectProperty<>(new Hush(_ -> false, ""));

  /** The moments whose sentences would answer a waiting question, and what is said instead. */
  public record Hush(Predicate<Moment> covers, String instead) {
    Caption captionOf(Place place) {
      Caption own = place.caption();
      return covers.test(place.moment())
          ? new Caption(own.title(), own.note(), Narration.of(instead), own.nodeId())
          : own;
    }
  }

  /** It has workers of its own, so that a question never cancels a statement. */
  Viewer(Executor windowThread, Consumer<SqlException> onFailure) {
    worker = new Worker(windowThread, onFailure);
    panels = new Panels(worker);
    playback = new Playback(panels::closeAll);
    browser = new Browser(panels, worker);
    inquiries = new Inquiries(playback, panels, worker);
    meter = new StepMeter(new Worker(windowThread, onFailure));
    rowQuestions = new RowQuestions(playback, panels, worker);
    review = new Review(playback, panels, new Worker(windowThread, onFailure));
    comparer = new Comparer(playback, panels, worker);
    trials = new Trials(playback, new Worker(windowThread, onFailure), worker);
    whatIf = new WhatIfForm(playback, panels, worker, comparer, this::showSupposed);
    zoomer = new Zoomer(playback, panels, worker);
    explorer = new Explorer(this::selectHit);
    asideOrPlace(Viewer::plansOf, Viewer::planOf)
        .subscribe(plans -> explorer.show(plans.orElse(Explorer.Subject.NONE)));
  }

  public Playback playback() {
    return playback;
  }

  public ObjectProperty<Optional<Offer>> offer() {
    return offer;
  }

  /** It holds for as long as the panels are sealed. */
  public void hush(Hush wanted) {
    hush.set(wanted);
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

  public RowQuestions rowQuestions() {
    return rowQuestions;
  }

  public Review review() {
    return review;
  }

  public Comparer comparer() {
    return comparer;
  }

  public Trials trials() {
    return trials;
  }

  public WhatIfForm whatIf() {
    return whatIf;
  }

  public Explorer explorer() {
    return explorer;
  }

  /** What the bottom bar moves through. */
  public ObservableValue<Player> player() {
    return panels
        .aside()
        .map(
            aside ->
                switch (aside.orElse(null)) {
                  case Aside.Compared _ -> comparer;
                  case Aside.Zoomed _ -> zoomer;
                  case null, default -> playback;
                });
  }

  public Zoomer zoomer() {
    return zoomer;
  }

  /** The plan and the counters where the user has zoomed in, or else at the moment. */
  public ObservableValue<Optional<Gauges>> gauges() {
    return asideOrPlace(
        aside ->
            aside instanceof Aside.Zoomed(Timeline timeline, Closeup closeup)
                ? Optional.of(Gauges.at(timeline, closeup))
                : Optional.empty(),
        Place::gauges);
  }

  /** Answers a click on something in a picture. */
  public void clicked(Target target) {
    switch (target) {
      case Target.Option it -> offer.get().ifPresent(now -> now.onClicked().accept(it.number()));
      case Target.Fold fold -> explorer.toggleFold(fold.spot());
      case Target.Reveal reveal -> explorer.reveal(reveal.spot());
      case Target _ when panels.sealed().getValue() -> {}
      case Zoom zoom -> zoomer.goTo(zoom);
      case Target.Watch it -> trials.watch(new Trial.Key(it.nodeId(), it.algorithm()));
      case Target.CreateIndex it ->
          whatIf.addIndexFor(it.nodeId(), new Tweak.NewIndex(it.table(), it.column()));
      default -> inquiries.clicked(target);
    }
  }

  /** Opens the search, with a tree in view to show its hits. */
  public void find() {
    if (comparer.comparison().getValue().isEmpty()) {
      playback.pause();
      panels.closeAside();
    }
    panels.turnTo(Panels.Tab.PLAN);
    explorer.startFinding();
  }

  /** The words of the aside, if it has any, or else of the moment. */
  public ObservableValue<Optional<Caption>> caption() {
    return panels
        .sealed()
        .flatMap(
            isSealed ->
                isSealed
                    ? hush.flatMap(now -> asideOrPlace(Aside::caption, now::captionOf))
                    : asideOrPlace(Aside::caption, Place::caption));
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
    boolean wasComparing = comparer.isAgainstKept();
    panels.leaveWalk();
    inquiries.setQuery(walked.query().text(), walked.catalog());
    playback.show(walked.timeline(), keepStage);
    meter.show(walked.timeline());
    rowQuestions.show(Optional.of(walked));
    review.show(walked.timeline());
    if (wasComparing) {
      comparer.compareWithKept();
    }
  }

  private void showSupposed(Timeline timeline) {
    playback.show(timeline, true);
    meter.show(timeline);
    Outcome outcome = timeline.walk().outcome();
    panels.setResult(
        outcome.error().isPresent()
            ? Sheet.EMPTY
            : Sheet.of(Sheet.EMPTY.title(), outcome.result()));
  }

  /** For a walk that is about to be replaced, so that the next has the processor to itself. */
  void dropBackgroundWork() {
    meter.stop();
    trials.stop();
    review.drop();
  }

  void clear() {
    whatIf.clear();
    playback.clear();
    meter.clear();
    rowQuestions.show(Optional.empty());
    review.clear();
    panels.closeAll();
    panels.setResult(Sheet.EMPTY);
  }

  /** Undoes the latest step away from the walk, and says whether there was one. */
  boolean back() {
    return explorer.back()
        || rowQuestions.back()
        || panels.back()
        || review.stop()
        || playback.closeLane()
        || playback.stopWatching()
        || trials.stop()
        || meter.stop();
  }

  private void selectHit(int nodeId) {
    if (comparer.comparison().getValue().isEmpty()) {
      playback.select(nodeId);
    }
  }

  private static Optional<Explorer.Subject> plansOf(Aside aside) {
    return aside instanceof Aside.Compared(Comparison comparison, int step)
        ? Optional.of(
            new Explorer.Subject(comparison, step, comparison.plans(), comparison.nodeOfA(step)))
        : Optional.empty();
  }

  private static Explorer.Subject planOf(Place place) {
    int node =
        place.selectedNode() == Shape.NO_NODE ? place.caption().nodeId() : place.selectedNode();
    Outline plan = place.timeline().outline(place.moment());
    return new Explorer.Subject(place.timeline(), place.moment(), List.of(plan), node);
  }

  private <T> ObservableValue<Optional<T>> asideOrPlace(
      Function<Aside, Optional<T>> ofAside, Function<Place, T> ofPlace) {
    return panels
        .aside()
        .map(aside -> aside.flatMap(ofAside))
        .flatMap(own -> playback.place().map(place -> own.or(() -> place.map(ofPlace))));
  }
}
