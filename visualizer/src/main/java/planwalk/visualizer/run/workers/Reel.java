package planwalk.visualizer.run.workers;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.fold.Act;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Lane;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Progress;

/**
 * The moments of all the workers together. The engine gave them turns, but they are shown at work
 * side by side, so the counters are the sum of how far each task has been shown.
 */
final class Reel {
  final Tasks tasks;
  final Nodes nodes;
  final int workers;

  private final Storyboard board;
  private final Map<Task, Progress> shown = new HashMap<>();

  Reel(Tasks tasks, Storyboard board) {
    this.tasks = tasks;
    this.board = board;
    this.nodes = board.nodes();
    this.workers = board.options().workers();
  }

  RunOptions options() {
    return board.options();
  }

  boolean isFresh(Object... idea) {
    return board.isFresh(idea);
  }

  /** Counts a task's work up to this event, unless more of it has been shown already. */
  void reach(Recording.Entry entry) {
    var progress = Progress.of(entry);
    shown.merge(entry.task(), progress, BinaryOperator.maxBy(Comparator.comparingLong(Reel::work)));
  }

  private static long work(Progress progress) {
    return progress.pageIo() + progress.rows();
  }

  /** Counts all the work of a fragment. */
  void finish(int fragment) {
    tasks.of(fragment).forEach(task -> shown.put(task, Progress.of(tasks.counters(task))));
  }

  /** A lane for the coordinator and for each worker. */
  List<Lane> lanes(IntFunction<Lane> lane) {
    return tasks.lanes().stream().map(lane::apply).toList();
  }

  void add(String chapter, Caption caption, Snapshot snapshot, Grain grain) {
    PhysicalPlan node = nodes.get(caption.nodeId());
    PhysicalPlan top = node instanceof PhysicalPlan.Exchange exchange ? exchange.input() : node;
    Set<Integer> pipeline = new HashSet<>(Set.of(node.id()));
    Tasks.fragmentFrom(top).forEach(below -> pipeline.add(below.id()));
    Progress progress = shown.values().stream().reduce(Progress.NOT_STARTED, Progress::plus);
    var view = new View(snapshot, View.Pseudocode.NONE, List.of());
    board.close(
        chapter,
        new Step(
            caption,
            view,
            Act.FLOW,
            grain,
            progress,
            Optional.empty(),
            Set.copyOf(pipeline),
            Step.NO_TICK));
  }
}
