package planwalk.app.saved;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** A note whose place in a walk has been found. */
public record PlacedNote(Spot spot, String text) {
  /** The notes on a walk or on one of its lanes, by the names of their moments. */
  public static Map<String, String> byMoment(List<PlacedNote> notes, Timeline timeline) {
    return notes.stream()
        .filter(it -> it.isOn(timeline))
        .collect(toMap(it -> it.spot.name(), PlacedNote::text, (a, b) -> a + " · " + b));
  }

  /** Each lane numbers the moments of its run in its own way. */
  private boolean isOn(Timeline timeline) {
    return spot.timeline().whole().equals(timeline.whole())
        && (spot.zoom().isPresent()
            || spot.moment().stage() != Stage.RUN
            || spot.timeline().lane().equals(timeline.lane()));
  }
}
