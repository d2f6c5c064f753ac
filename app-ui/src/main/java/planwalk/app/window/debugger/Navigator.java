package planwalk.app.window.debugger;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Zoomer;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

/** Knows what is on show, be it a moment or a close-up, and turns to others. */
final class Navigator {
  private final Playback playback;
  private final Zoomer zoomer;
  private final ObjectProperty<Optional<Site>> site = new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Walk>> walk = new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<Optional<Closeup>> closeup;

  Navigator(Viewer viewer) {
    this.playback = viewer.playback();
    this.zoomer = viewer.zoomer();
    this.closeup = zoomer.closeup();
    playback.place().subscribe(_ -> update());
    closeup.subscribe(_ -> update());
  }

  ObservableValue<Optional<Site>> site() {
    return site;
  }

  ObservableValue<Optional<Walk>> walk() {
    return walk;
  }

  Optional<Closeup> closeup() {
    return closeup.getValue();
  }

  /** The selected node of the plan that runs, or else the one that is at work. */
  Optional<Outline> focus() {
    int selected = playback.place().getValue().map(Place::selectedNode).orElse(Shape.NO_NODE);
    return site.get()
        .flatMap(here -> plan(here).find(selected == Shape.NO_NODE ? here.node() : selected));
  }

  static Outline plan(Site site) {
    return site.map().timeline.walk().planning().outline();
  }

  void goTo(Moment moment) {
    if (!playback.isIn(moment.stage()).getValue()) {
      playback.enter(moment.stage());
    }
    playback.seek(moment.step());
  }

  void goTo(Site target) {
    target.zoom().ifPresentOrElse(zoomer::goTo, () -> goTo(target.moment()));
  }

  void goTo(Zoom zoom) {
    zoomer.goTo(zoom);
  }

  /** Shows an event: as its moment if it has one and that is what the user is watching. */
  Site goToEvent(Site from, long tick, OptionalInt row) {
    RunMap map = from.map();
    Moment near = new Moment(Stage.RUN, map.stepOf(tick));
    // The moments of several workers each sum up many events.
    boolean hasMoment =
        row.isEmpty()
            && from.zoom().isEmpty()
            && map.timeline.lanes().isEmpty()
            && map.timeline.events().momentAt(tick).isPresent();
    if (hasMoment || tick >= map.ticks()) {
      goTo(near);
      return new Site(map, near, Optional.empty(), Shape.NO_NODE);
    }
    Zoom zoom = row.isPresent() ? Zoom.rows(tick, row.getAsInt()) : Zoom.pages(tick);
    if (!near.equals(from.moment())) {
      goTo(near); // Esc then leads to the algorithm's own picture.
    }
    zoomer.goTo(zoom);
    return new Site(map, near, Optional.of(zoom), Shape.NO_NODE);
  }

  private void update() {
    Optional<Place> place = playback.place().getValue();
    Optional<Closeup> close = closeup();
    site.set(
        place.map(
            now ->
                new Site(
                    site.get()
                        .map(Site::map)
                        .filter(map -> map.timeline.equals(now.timeline()))
                        .orElseGet(() -> new RunMap(now.timeline())),
                    now.moment(),
                    close.map(Closeup::zoom),
                    close.map(it -> it.exhibit().caption()).orElseGet(now::caption).nodeId())));
    Optional<Walk> shown = place.map(it -> it.timeline().walk());
    if (!shown.map(Walk::planning).equals(walk.get().map(Walk::planning))) {
      walk.set(shown);
    }
  }
}
