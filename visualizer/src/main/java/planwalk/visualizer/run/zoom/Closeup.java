package planwalk.visualizer.run.zoom;

import java.util.Set;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Progress;

/**
 * All that there is to show at a {@link Zoom}. At either end of the run, a step stays where it is.
 *
 * @param progress the counters of the task that is at work, or in the overview of the whole run
 * @param pipeline the ids of the nodes to light in the plan
 */
public record Closeup(
    Zoom zoom,
    Exhibit exhibit,
    Progress progress,
    Set<Integer> pipeline,
    Zoom previous,
    Zoom next) {}
