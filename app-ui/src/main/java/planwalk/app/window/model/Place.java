package planwalk.app.window.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.PageCount;
import planwalk.visualizer.timeline.Timeline;

/** Where the user is in a walk, and so all that the window shows of it. */
public record Place(Timeline timeline, Moment moment, int selectedNode) {
  public Caption caption() {
    return timeline.caption(moment);
  }

  public Picture picture() {
    return timeline.picture(moment, selectedNode);
  }

  public Picture planPicture() {
    return timeline.planPicture(moment, selectedNode);
  }

  public List<PageCount> pageCounts() {
    return timeline.pageCounts(moment);
  }

  public List<Chapter> chapters() {
    return timeline.chapters(moment.stage());
  }

  /** The selected node's SQL, or else the moment's. */
  Span span() {
    // A rewrite's picture also shows the plan of the moment before.
    return Stream.of(moment, timeline.previous(moment))
        .flatMap(shown -> timeline.outline(shown).find(selectedNode).stream())
        .map(Outline::span)
        .findFirst()
        .orElseGet(() -> timeline.span(moment));
  }

  Place at(Moment other) {
    return new Place(timeline, other, Shape.NO_NODE);
  }

  Place selecting(int node) {
    return new Place(timeline, moment, node);
  }

  /** The node with the shortest span that touches the caret, and the lowest of several. */
  int innermostNodeAt(int caret) {
    return timeline.outline(moment).nodes().toList().reversed().stream()
        .filter(node -> node.span().contains(caret) || node.span().end() == caret)
        .min(Comparator.comparingInt(node -> node.span().length()))
        .map(Outline::id)
        .orElse(Shape.NO_NODE);
  }
}
