package planwalk.app.saved;

import java.util.Optional;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** What is on show: a moment of a walk or of one of its lanes, unless a zoom lies over it. */
public record Spot(Timeline timeline, Moment moment, Optional<Zoom> zoom) {
  public Spot(Timeline timeline, Moment moment) {
    this(timeline, moment, Optional.empty());
  }

  /** Whether both show the same. A lane is another object each time that it is opened. */
  public boolean isAt(Spot other) {
    return timeline.whole().equals(other.timeline.whole())
        && zoom.equals(other.zoom)
        && (zoom.isPresent()
            || (moment.equals(other.moment) && timeline.lane().equals(other.timeline.lane())));
  }

  /** Its name on the command line, such as {@code run:40}. */
  public String name() {
    return zoom.map(Zoom::toString).orElse(moment.toString());
  }
}
