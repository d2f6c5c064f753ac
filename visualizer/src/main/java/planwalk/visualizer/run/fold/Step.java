package planwalk.visualizer.run.fold;

import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Progress;

/** One moment of a run: one idea, about one plan node, with the counters as they stood. */
public record Step(Caption caption, Snapshot snapshot, Progress progress) {}
