package planwalk.visualizer.run.fold;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Tally;

/**
 * One moment of a run: one idea, about one plan node, with the counters as they stood.
 *
 * @param pipeline the ids of the nodes that rows are passing through
 * @param tick the event that it tells of, or {@link #NO_TICK} if it tells of no single one
 */
public record Step(
    Caption caption,
    View view,
    Act act,
    Grain grain,
    Progress progress,
    Optional<Tally> tally,
    Set<Integer> pipeline,
    long tick) {
  public static final long NO_TICK = -1;

  /** A moment after the last row has moved. */
  public static Step closing(
      Caption caption, Snapshot snapshot, Progress progress, Optional<Tally> tally) {
    var view = new View(snapshot, View.Pseudocode.NONE, List.of());
    return new Step(caption, view, Act.END, Grain.PHASE, progress, tally, Set.of(), NO_TICK);
  }

  Step atLeast(Grain least) {
    Grain coarser = grain.compareTo(least) < 0 ? least : grain;
    return new Step(caption, view, act, coarser, progress, tally, pipeline, tick);
  }
}
