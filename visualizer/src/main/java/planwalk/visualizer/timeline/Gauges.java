package planwalk.visualizer.timeline;

import java.util.List;
import java.util.Optional;
import planwalk.planner.outline.Outline;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Tally;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;

/** What stands beside the main picture: the plan, and in Run the page counters and a formula. */
public record Gauges(Picture plan, List<PageCount> pageCounts, Optional<Tally> tally) {
  public static final Gauges NONE = new Gauges((_, _) -> Scene.EMPTY, List.of(), Optional.empty());

  public static Gauges at(Timeline timeline, Moment moment, int selectedNode) {
    if (timeline.isOverview(moment) && selectedNode == Shape.NO_NODE) {
      return at(
          timeline, timeline.magnifier().flatMap(it -> it.loaded(Zoom.overview(0))).orElseThrow());
    }
    List<PageCount> pageCounts =
        moment.stage() == Stage.RUN
            ? PageCount.of(
                timeline.progress(moment),
                timeline.lane().isEmpty() ? PageCount.Scope.SO_FAR : PageCount.Scope.HERE)
            : List.of();
    return new Gauges(planAt(timeline, moment, selectedNode), pageCounts, timeline.tally(moment));
  }

  /** The same for a place that has been zoomed into. */
  public static Gauges at(Timeline timeline, Closeup closeup) {
    Outline plan = timeline.planAsRun();
    RowCounts rows =
        RowCounts.measured(plan, closeup.progress().rowsByNode(), closeup.pipeline())
            .scaledFor(timeline.walk().outcome().counters().rowsByNode());
    PageCount.Scope scope =
        closeup.zoom().level() == Zoom.Level.OVERVIEW
            ? PageCount.Scope.IN_ALL
            : timeline.lanes().isEmpty() ? PageCount.Scope.SO_FAR : PageCount.Scope.HERE;
    return new Gauges(
        PlanTreeScene.around(plan, closeup.exhibit().caption().nodeId(), rows),
        PageCount.of(closeup.progress(), scope),
        Optional.empty());
  }

  /** The small tree alone, around the selected node or else the moment's own. */
  public static Picture planAt(Timeline timeline, Moment moment, int selectedNode) {
    Outline plan = timeline.outline(moment);
    RowCounts rows =
        moment.stage() == Stage.RUN
            ? RowCounts.measured(
                    plan, timeline.progress(moment).rowsByNode(), timeline.pipeline(moment))
                .scaledFor(timeline.progress(timeline.last()).rowsByNode())
            : RowCounts.estimated(plan);
    int node =
        plan.find(selectedNode).isPresent() ? selectedNode : timeline.caption(moment).nodeId();
    return PlanTreeScene.around(plan, node, rows);
  }
}
