package planwalk.visualizer.export;

import planwalk.planner.outline.Mermaid;
import planwalk.planner.print.algebra.Latex;
import planwalk.planner.walk.Planning;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;

/** The plan as it stands at a moment, as text to paste into notes or a paper. */
public final class PlanSource {
  private PlanSource() {}

  public static String mermaid(Timeline timeline, Moment moment) {
    return Mermaid.of(timeline.outline(moment));
  }

  /** Algebra has no algorithms, so every moment after choose:0 has the same. */
  public static String latex(Timeline timeline, Moment moment) {
    Planning planning = timeline.walk().planning();
    if (moment.stage() == Stage.REWRITE) {
      return Latex.of(planning.query(moment.step()));
    }
    boolean isUnordered = moment.equals(new Moment(Stage.CHOOSE, 0));
    return Latex.of(isUnordered ? planning.query(planning.stepCount()) : planning.chosen());
  }
}
