package planwalk.visualizer.run.fold;

import java.util.List;
import java.util.Optional;
import planwalk.visualizer.run.gauge.Grain;
import planwalk.visualizer.run.gauge.Tally;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Progress;

/**
 * One moment of a run: one idea, about one plan node, with the counters as they stood.
 *
 * @param pipeline the ids of the nodes that rows are passing through, the source first
 */
public record Step(
    Caption caption,
    Snapshot snapshot,
    Grain grain,
    Progress progress,
    Optional<Tally> tally,
    List<Integer> pipeline) {}
