package planwalk.visualizer.scene;

import java.util.List;

/**
 * One of several headed pictures that stand side by side.
 *
 * @param key the prefix of its shapes' keys
 */
public record Pane(String key, String heading, Tone tone, Scene scene) {
  public static final double HEADING_HEIGHT = 26;
  public static final double GUTTER = 16;

  /** Draws the panes from the left of the sketch. */
  public static void row(Sketch sketch, List<Pane> panes) {
    double x = 0;
    for (Pane pane : panes) {
      pane.draw(sketch, x);
      x += pane.scene.width() + GUTTER;
    }
  }

  /** Draws the pane from this far across, with a rule before it unless it is the first. */
  public void draw(Sketch sketch, double x) {
    if (x > 0) {
      Point top = new Point(x - GUTTER / 2, 0);
      Line rule = Line.through(Ink.BORDER, top, top.moved(0, sketch.area().height()));
      sketch.add(key + "divider", rule.thick(1));
    }
    Rect line = new Rect(x, 0, scene.width(), 21);
    if (tone != Tone.MUTED) {
      sketch.add(key + "banner", Box.of(line, tone.soft(), Ink.NONE).rounded(5));
    }
    sketch.text(
        key + "heading", line.inset(8, 0), heading, TextStyle.HEADING, tone.strong(), Align.LEFT);
    sketch.place(key, scene, x, HEADING_HEIGHT);
  }

  /** The room inside each of this many equal panes. */
  public static Rect share(Rect area, int panes) {
    double width = (area.width() - (panes - 1) * GUTTER) / panes;
    return new Rect(0, 0, width, area.height() - HEADING_HEIGHT);
  }

  /** The room for a row of panes with insides of these sizes. */
  public static Rect around(List<Rect> insides) {
    return new Rect(
        0,
        0,
        insides.stream().mapToDouble(inside -> inside.width() + GUTTER).sum() - GUTTER,
        insides.stream().mapToDouble(Rect::height).max().orElseThrow() + HEADING_HEIGHT);
  }
}
