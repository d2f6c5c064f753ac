package planwalk.visualizer.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.planner.walk.Walk;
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
import planwalk.visualizer.run.operator.GatherFolder;
import planwalk.visualizer.run.operator.GroupFolder;
import planwalk.visualizer.run.operator.RecursionFolder;
import planwalk.visualizer.run.operator.SortFolder;
import planwalk.visualizer.run.operator.StreamFolder;
import planwalk.visualizer.story.Chapter;

/** A whole run as steps. There is always at least one, as a run ends in a result or an error. */
record Telling(List<Step> steps, List<Chapter> chapters) {
  static Telling of(Walk walk) {
    var board = new Storyboard(walk);
    Nodes nodes = board.nodes();
    Tape tape = board.tape();
    var notices = new Notices(board);
    Map<Integer, Folder> folders = new TreeMap<>();
    while (tape.hasNext()) {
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
    walk.outcome().error().ifPresent(error -> folders.values().forEach(f -> f.interrupt(error)));
    notices.ending(walk.outcome());
    return new Telling(board.steps(), board.chapters());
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
          PhysicalPlan.Exchange _,
          PhysicalPlan.Filter _,
          PhysicalPlan.Project _,
          PhysicalPlan.Limit _ ->
          new StreamFolder(node, board);
      case PhysicalPlan.Aggregate aggregate -> new GroupFolder(aggregate, board);
      case PhysicalPlan.SetOperation set ->
          Nodes.waitsForAll(set) ? new GroupFolder(set, board) : new GatherFolder(set, board);
      case PhysicalPlan.Sort sort -> new SortFolder(sort, board);
      case PhysicalPlan.Recursive recursive -> new RecursionFolder(recursive, board);
      case PhysicalPlan.Window _ -> new GatherFolder(node, board);
    };
  }
}
