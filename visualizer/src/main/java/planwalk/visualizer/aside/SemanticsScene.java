package planwalk.visualizer.aside;

import java.util.List;
import planwalk.executor.Result;
import planwalk.planner.inspect.RowDifference;
import planwalk.visualizer.aside.RowTable.Section;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Pane;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Tone;

/** A query's result under each semantics, with the rows that differ at the top of both. */
record SemanticsScene(RowDifference difference) implements Picture {
  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    Rect share = Pane.share(sketch.area(), 2);
    Section shared =
        Section.of("Under both", "", Ink.NONE, difference.first(), RowTable.shared(difference));
    RowTable standard =
        table(
            difference.first(), difference.onlyInFirst(), difference.onlyInSecond().size(), shared);
    RowTable spark =
        table(
            difference.second(),
            difference.onlyInSecond(),
            difference.onlyInFirst().size(),
            shared);
    Rect larger = standard.size().union(spark.size());
    Rect whole = Pane.around(List.of(larger, larger));
    sketch.wants(whole.width(), whole.height());
    Pane.row(
        sketch,
        List.of(
            new Pane(
                "standard/",
                "STANDARD SQL · A MARK CAN BE NULL",
                Tone.MUTED,
                standard.at(share.width(), share.height())),
            new Pane(
                "spark/",
                "SPARK · A MARK IS NEVER NULL",
                Tone.MUTED,
                spark.at(share.width(), share.height()))));
    return sketch.scene();
  }

  private static RowTable table(Result result, List<Integer> own, int others, Section shared) {
    Section differing = Section.of("Only here", "≠", Ink.HIGHLIGHT, result, own).levelWith(others);
    return new RowTable(result.fields(), List.of(differing, shared));
  }
}
