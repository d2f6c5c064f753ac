package planwalk.visualizer.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.fold.Folder;
import planwalk.visualizer.run.fold.Nodes;
import planwalk.visualizer.run.fold.Step;
import planwalk.visualizer.run.fold.Storyboard;
import planwalk.visualizer.run.fold.Tape;
import planwalk.visualizer.run.join.DependentFolder;
import planwalk.visualizer.run.join.JoinFolder;
import planwalk.visualizer.run.operator.GatherFolder;
import planwalk.visualizer.run.operator.StreamFolder;
import planwalk.visualizer.story.Chapter;

/** A whole run as steps. There is always at least one, as a run ends in a result or an error. */
record Telling(List<Step> steps, List<Chapter> chapters) {
  static Telling of(Walk walk) {
    var board = new Storyboard(walk); Nodes nodes = board.nodes(); Tape tape = board.tape();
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
      case PhysicalPlan.Join join -> new JoinFolder(join, board);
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
      case PhysicalPlan.Aggregate _, PhysicalPlan.Sort _, PhysicalPlan.SetOperation _ ->
          new GatherFolder(node, board);
      case PhysicalPlan.Recursive _, PhysicalPlan.Window _ -> new GatherFolder(node, board);
    };
  }
}
