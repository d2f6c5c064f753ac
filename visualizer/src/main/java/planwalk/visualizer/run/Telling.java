package planwalk.visualizer.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Counters;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Recording;
import planwalk.executor.trace.Task;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.cost.Bills;
import planwalk.visualizer.run.cost.Shortcuts;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Tape;
import planwalk.visualizer.run.join.DependentFolder;
import planwalk.visualizer.run.join.HashFolder;
import planwalk.visualizer.run.join.IndexFolder;
import planwalk.visualizer.run.join.LoopFolder;
import planwalk.visualizer.run.join.MergeFolder;
import planwalk.visualizer.run.operator.ExchangeFolder;
import planwalk.visualizer.run.operator.GatherFolder;
import planwalk.visualizer.run.operator.GroupFolder;
import planwalk.visualizer.run.operator.RecursionFolder;
import planwalk.visualizer.run.operator.SortFolder;
import planwalk.visualizer.run.operator.StreamFolder;
import planwalk.visualizer.run.snapshot.Drawn;
import planwalk.visualizer.run.workers.Fragments;
import planwalk.visualizer.run.workers.Tasks;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.WorkerNames;

/** A whole run as steps. There is always at least one, as a run ends in a result or an error. */
record Telling(List<Step> steps, List<Chapter> chapters) {
  /** Counted over all its operators. */
  private static final long ROWS_OF_A_LARGE_RUN = 25_000;

  static Telling of(Walk walk, Cancellation cancellation) {
    var board = new Storyboard(walk, Task.ROOT, walk.outcome().recording());
    if (walk.planning().physical().exchangesRows()) {
      Fragments.tell(new Tasks(walk), board);
    } else {
      play(
          board,
          walk.outcome().recording(),
          walk.outcome().counters(),
          walk.outcome().error(),
          cancellation);
    }
    Shortcuts.tell(board, walk.outcome().counters());
    new Notices(board).ending(walk.outcome());
    Optional<Magnifier> magnifier = isLarge(walk) ? Magnifier.of(walk) : Optional.empty();
    return magnifier.map(it -> after(it.overview(), board)).orElseGet(() -> of(board));
  }

  private static Telling of(Storyboard board) {
    return new Telling(board.steps(), board.chapters(0));
  }

  /** A run that is too long to step through, and whose recording has gaps. */
  private static boolean isLarge(Walk walk) {
    Outcome outcome = walk.outcome();
    return Progress.of(outcome.counters()).rows() >= ROWS_OF_A_LARGE_RUN
        && outcome.recording().entries().stream()
            .anyMatch(it -> it.event() instanceof Event.Skipped);
  }

  private static Telling after(Exhibit overview, Storyboard board) {
    var drawn = new Drawn(overview.picture());
    List<Step> steps = new ArrayList<>(board.steps());
    steps.addFirst(Step.closing(overview.caption(), drawn, Progress.NOT_STARTED, Optional.empty()));
    List<Chapter> chapters = new ArrayList<>(List.of(new Chapter("Overview", 0, 1)));
    board
        .chapters(1)
        .forEach(it -> chapters.add(new Chapter(it.label(), it.first() + 1, it.length())));
    return new Telling(List.copyOf(steps), List.copyOf(chapters));
  }

  /** One worker's tasks, one after another, each told as it would be on one machine. */
  static Telling ofLane(Walk walk, int worker, Cancellation cancellation) {
    var tasks = new Tasks(walk);
    var lane = new Storyboard(walk, Task.ROOT, Recording.NONE);
    Progress done = Progress.NOT_STARTED;
    long rowsSent = 0;
    for (Task task : tasks.on(worker)) {
      var recording = new Recording(tasks.entries(task));
      var board = new Storyboard(walk, task, recording);
      Counters counters = tasks.counters(task);
      play(
          board,
          recording,
          counters,
          walk.outcome().error().filter(_ -> tasks.wasCutShort(task)),
          cancellation);
      append(of(board), worker, done, lane);
      done = done.plus(Progress.of(counters));
      rowsSent += counters.traffic().rowsExchanged();
    }
    new Notices(lane).endLane(worker, done, rowsSent);
    return of(lane);
  }

  private static void append(Telling task, int worker, Progress before, Storyboard lane) {
    Map<Integer, String> labels = new HashMap<>();
    task.chapters.forEach(chapter -> labels.put(chapter.first(), chapter.label()));
    String label = task.steps.isEmpty() ? "" : task.steps.getFirst().caption().title();
    for (int i = 0; i < task.steps.size(); i++) {
      Step step = task.steps.get(i);
      label = labels.getOrDefault(i, label);
      lane.close(
          label,
          new Step(
              onWorker(worker, step.caption()),
              step.view(),
              step.act(),
              step.grain(),
              before.plus(step.progress()),
              step.tally(),
              step.pipeline(),
              step.tick()));
    }
  }

  private static Caption onWorker(int worker, Caption caption) {
    String title = WorkerNames.title(worker) + " · " + caption.title();
    return new Caption(title, caption.note(), caption.narration(), caption.nodeId());
  }

  /** Folds one task's events into steps, and unless it failed adds what each operator cost. */
  private static void play(
      Storyboard board,
      Recording recording,
      Counters counters,
      Optional<SqlException> failure,
      Cancellation cancellation) {
    Nodes nodes = board.nodes();
    Tape tape = board.tape();
    var notices = new Notices(board);
    Map<Integer, Folder> folders = new TreeMap<>();
    while (tape.hasNext()) {
      cancellation.check();
      Event event = tape.next();
      if (event instanceof Event.Started) {
        folders.remove(event.node());
      }
      PhysicalPlan node = nodes.get(event.node());
      folders.computeIfAbsent(node.id(), _ -> folder(node, board)).accept(event);
      PhysicalPlan consumer = nodes.consumer(node);
      if (consumer != null && event instanceof Event.Produced produced) {
        folders
            .computeIfAbsent(consumer.id(), _ -> folder(consumer, board))
            .receive(node, produced.page());
      }
      notices.accept(event);
    }
    failure.ifPresentOrElse(
        error -> folders.values().forEach(folder -> folder.interrupt(error)),
        () -> new Bills(board, recording, Progress.of(counters)).tell());
  }

  private static Folder folder(PhysicalPlan node, Storyboard board) {
    return switch (node) {
      case PhysicalPlan.Join join ->
          switch (join.method()) {
            case JoinMethod.NestedLoop _, JoinMethod.BlockNestedLoop _ ->
                new LoopFolder(join, board);
            case JoinMethod.IndexNestedLoop loop -> new IndexFolder(join, loop, board);
            case JoinMethod.SortMerge merge -> new MergeFolder(join, merge, board);
            case JoinMethod.Hash hash -> new HashFolder(join, hash, board);
          };
      case PhysicalPlan.DependentJoin join -> new DependentFolder(join, board);
      case PhysicalPlan.Scan _,
          PhysicalPlan.Values _,
          PhysicalPlan.Series _,
          PhysicalPlan.SharedScan _,
          PhysicalPlan.Share _,
          PhysicalPlan.Filter _,
          PhysicalPlan.Project _,
          PhysicalPlan.Limit _ ->
          new StreamFolder(node, board);
      case PhysicalPlan.Aggregate aggregate -> new GroupFolder(aggregate, board);
      case PhysicalPlan.SetOperation set ->
          Nodes.waitsForAll(set) ? new GroupFolder(set, board) : new GatherFolder(set, board);
      case PhysicalPlan.Exchange exchange -> new ExchangeFolder(exchange, board);
      case PhysicalPlan.Sort sort -> new SortFolder(sort, board);
      case PhysicalPlan.Recursive recursive -> new RecursionFolder(recursive, board);
      case PhysicalPlan.Window _ -> new GatherFolder(node, board);
    };
  }
}
