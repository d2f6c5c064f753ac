package planwalk.app.window.debugger;

import java.util.Optional;
import planwalk.planner.debug.Spot;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;

/**
 * What is on show of a walk: a moment, or a close-up over one.
 *
 * @param node the id of the node that it is about
 */
record Site(RunMap map, Moment moment, Optional<Zoom> zoom, int node) {
  boolean isInRun() {
    return moment.stage() == Stage.RUN;
  }

  /** Hits after this spot lie ahead. */
  Spot start() {
    if (zoom.isPresent()) {
      return zoom.get().level() == Zoom.Level.ROWS ? end() : Spot.endOf(zoom.get().tick() - 1);
    }
    return isInRun() ? map.startOf(moment.step()) : Spot.BEFORE_THE_RUN;
  }

  /** The last spot that has been shown. */
  Spot end() {
    return zoom.filter(it -> it.level() == Zoom.Level.ROWS)
        .map(it -> new Spot(it.tick(), it.row()))
        .orElse(Spot.endOf(tick()));
  }

  /** The event on show, or −1 before the run. */
  long tick() {
    return zoom.map(Zoom::tick).orElse(isInRun() ? map.reached(moment.step()) : -1);
  }

  Site at(int stepOfRun) {
    return new Site(map, new Moment(Stage.RUN, stepOfRun), Optional.empty(), Shape.NO_NODE);
  }

  Site at(Zoom other) {
    return new Site(map, moment, Optional.of(other), Shape.NO_NODE);
  }

  /** A close-up hides its moment. It shows a page's last row in place of any beyond that. */
  boolean isSamePlaceAs(Site shown) {
    if (!map.equals(shown.map) || zoom.isPresent() != shown.zoom.isPresent()) {
      return false;
    }
    return zoom.map(
            it -> it.row() == Zoom.LAST_ROW ? it.tick() == shown.tick() : zoom.equals(shown.zoom))
        .orElse(moment.equals(shown.moment));
  }
}
