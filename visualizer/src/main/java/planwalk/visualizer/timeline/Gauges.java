package planwalk.visualizer.timeline;

import java.util.List;
import java.util.Optional;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.story.Tally;

/** What stands beside the main picture: the plan, and in Run the page counters and a formula. */
public record Gauges(Picture plan, List<PageCount> pageCounts, Optional<Tally> tally) {
  public static final Gauges NONE = new Gauges((_, _) -> Scene.EMPTY, List.of(), Optional.empty());
}
