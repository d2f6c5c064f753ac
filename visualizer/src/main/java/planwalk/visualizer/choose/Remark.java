package planwalk.visualizer.choose;

import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** A sentence or two in a box under a table, after a heading. */
record Remark(String key, String heading, String text) {
  private static final double LINE = 19;
  private static final double INDENT = 116;

  /** An empty remark takes no room. */
  double height(double width) {
    return text.isEmpty() ? 0 : TextStyle.BODY.wrap(text, room(width), 2).size() * LINE + 12;
  }

  /** Draws it a little below y, and returns where it ends. */
  double draw(Sketch sketch, double y) {
    double width = sketch.area().width();
    Rect box = new Rect(0, y + 4, width, height(width)).inset(0.5, 0);
    Rect words = new Rect(INDENT, box.y() + 6, room(width), 2 * LINE);
    sketch.add(key, Box.of(box, Ink.PANEL, Ink.BORDER).rounded(7));
    sketch.heading(key + "/heading", new Rect(14, words.y(), 90, LINE), heading);
    sketch.paragraph(key + "/words", words, text, TextStyle.BODY, Ink.TEXT);
    return box.bottom();
  }

  /** Parts a table from its chart where no remark does, and returns where the chart may start. */
  static double rule(Sketch sketch, double y) {
    Point start = new Point(0, y + 4);
    sketch.add("rule", Line.rule(Ink.BORDER, start, sketch.area().width()));
    return start.y();
  }

  private static double room(double width) {
    return width - INDENT - 14;
  }
}
