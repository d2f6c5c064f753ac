package planwalk.visualizer.export;

import java.util.List;
import planwalk.executor.error.Span;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** The two queries of a comparison, one above the other, each under its letter and settings. */
public record ComparedQueries(Comparison comparison) implements Picture {
  private static final double HEADING = 36;
  private static final double LEADING = 20;

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    List<Walk> walks = List.of(comparison.a(), comparison.b());
    double share = height / walks.size();
    for (int side = 0; side < walks.size(); side++) {
      Sketch part = new Sketch(width, share);
      double heading =
          part.paragraph(
              "heading",
              new Rect(0, 0, width, HEADING),
              comparison.heading(side),
              TextStyle.HEADING,
              Ink.MUTED);
      int lines = Math.max(1, (int) ((share - heading - 8) / LEADING));
      new SqlListing(walks.get(side), Span.NONE, width, lines)
          .draw(part, new Point(0, heading + 2));
      sketch.place(side + "/", part.scene(), 0, side * share);
    }
    return sketch.scene();
  }
}
