package planwalk.visualizer.aside;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.sql.calcite.CalcitePlan;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.tree.Density;
import planwalk.visualizer.tree.PlanTreeScene;
import planwalk.visualizer.tree.RowCounts;
import planwalk.visualizer.tree.TreeRow;

/** Calcite's plan beside Planwalk's. Its converter's plan shows too, when there is room. */
record CalciteScene(CalcitePlan calcite, Outline ours) implements Picture {
  private static final double WORDS_WIDTH = 340;
  private static final String OURS = "PLANWALK · REWRITTEN";

  @Override
  public Scene at(double width, double height) {
    return switch (calcite) {
      case CalcitePlan.Made made -> plans(made, new Rect(0, 0, width, height));
      case CalcitePlan.Failed failed -> failure(failed, new Sketch(width, height));
    };
  }

  private Scene plans(CalcitePlan.Made made, Rect area) {
    TreeRow.Entry converted = entry("converted/", "CALCITE · CONVERTED", made.converted());
    TreeRow.Entry decorrelated =
        entry("decorrelated/", "CALCITE · DECORRELATED", made.decorrelated());
    TreeRow.Entry planwalk = entry("after/", OURS, ours);
    TreeRow all = new TreeRow(List.of(converted, decorrelated, planwalk));
    if (area.contains(all.size(Density.SLIM))) {
      return all.at(area.width(), area.height());
    }
    Sketch sketch = new Sketch(area.width(), area.height());
    sketch.place(
        "", new TreeRow(List.of(decorrelated, planwalk)).at(area.width(), area.height()), 0, 0);
    Rect whole = all.size(Density.SLIM).union(all.size(Density.UNFOLDED));
    sketch.wants(whole.width(), whole.height());
    return sketch.scene();
  }

  /**
   * A dependent join that is left in a plan is what the reader looks for, so it is never folded.
   */
  private static TreeRow.Entry entry(String key, String heading, Outline plan) {
    int focus =
        Stream.of(Outline.Category.DEPENDENT_JOIN, Outline.Category.JOIN)
            .flatMap(category -> plan.nodes().filter(node -> node.category() == category))
            .findFirst()
            .orElse(plan)
            .id();
    return new TreeRow.Entry(
        key,
        heading,
        Tone.MUTED,
        new PlanTreeScene(plan, focus, Shape.NO_NODE, Map.of(), RowCounts.NONE));
  }

  private Scene failure(CalcitePlan.Failed failed, Sketch sketch) {
    Rect share = Pane.share(sketch.area(), 1);
    Scene words = new Apology("No plan", failed.summary()).at(WORDS_WIDTH, share.height());
    PlanTreeScene tree = entry("after/", OURS, ours).tree();
    Scene plan = tree.at(share.width() - WORDS_WIDTH - Pane.GUTTER, share.height());
    if (plan.isSummarised()) {
      Rect whole =
          Pane.around(List.of(new Rect(0, 0, WORDS_WIDTH, 0), tree.size(Density.UNFOLDED)));
      sketch.wants(whole.width(), whole.height());
    }
    Pane.row(
        sketch,
        List.of(
            new Pane("calcite/", "CALCITE", Tone.MUTED, words),
            new Pane("after/", OURS, Tone.MUTED, plan)));
    return sketch.scene();
  }
}
