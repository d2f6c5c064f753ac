package planwalk.visualizer.run.fold;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.trace.Event;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.story.Chapter;

/** A whole run as steps. There is always at least one, as a run ends in a result or an error. */
public record Telling(List<Step> steps, List<Chapter> chapters) {
  public static Telling of(Walk walk) {
    var nodes = new Nodes(walk.planning().physical(), walk.planning().outline());
    var tape = new Tape(walk.outcome().recording(), nodes);
    var board = new Storyboard(nodes, walk.settings().runOptions(), tape);
    var notices = new Notices(board);
    Map<Integer, Folder> folders = new TreeMap<>();
    while (tape.hasNext()) {
      Event event = tape.next();
      if (event instanceof Event.Started) {
        folders.remove(event.node());
      }
      PhysicalPlan node = nodes.get(event.node());
      folders.computeIfAbsent(node.id(), _ -> Folder.of(node, board)).accept(event);
      PhysicalPlan consumer = nodes.consumer(node);
      if (consumer != null && event instanceof Event.Produced produced) {
        folders
            .computeIfAbsent(consumer.id(), _ -> Folder.of(consumer, board))
            .receive(node, produced.page());
      }
      notices.accept(event);
    }
    walk.outcome().error().ifPresent(error -> folders.values().forEach(f -> f.interrupt(error)));
    notices.ending(walk.outcome());
    return new Telling(board.steps(), board.chapters());
  }
}
