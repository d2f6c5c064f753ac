package planwalk.visualizer.aside;

import planwalk.executor.error.SqlException;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** Stands where a plan or a result would, and says why there is none. */
record Apology(String title, String reason) implements Picture {
  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    Rect area = sketch.area().inset(8, 16);
    Rect top = area.row(0, 28);
    sketch.text("title", top, title, TextStyle.LABEL.sized(16), Ink.ERROR, Align.LEFT);
    sketch.paragraph("reason", area.below(36), reason, TextStyle.BODY.sized(15), Ink.TEXT);
    return sketch.scene();
  }

  /** For a comparison of two runs, one of which failed. */
  static Apology of(SqlException error) {
    return new Apology("No rows to compare", "A run failed: " + error.getMessage() + ".");
  }
}
