package planwalk.visualizer.choose;

import java.util.Arrays;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;

/** The columns of a table that spans a scene, and the parts that all of Choose's tables share. */
final class Columns {
  static final double HEADER_HEIGHT = 28;
  static final TextStyle NAME = TextStyle.BODY.sized(14);
  static final TextStyle CHOSEN_NAME = TextStyle.LABEL.sized(14);

  private static final double PADDING = 14;

  private final double[] edges;

  /** Shares out a width in these proportions. */
  Columns(double width, double... weights) {
    double total = Arrays.stream(weights).sum();
    edges = new double[weights.length + 1];
    edges[0] = PADDING;
    for (int i = 0; i < weights.length; i++) {
      edges[i + 1] = edges[i] + (width - PADDING) * weights[i] / total;
    }
  }

  Rect cell(int column, Rect row) {
    return cells(column, column, row);
  }

  Rect cells(int first, int last, Rect row) {
    return new Rect(edges[first], row.y(), edges[last + 1] - edges[first] - PADDING, row.height());
  }

  void header(Sketch sketch, int column, String name, Align align) {
    Rect cell = cell(column, new Rect(0, 0, 0, HEADER_HEIGHT - 4));
    sketch
        .tip(Glossary.explain(name))
        .text("header/" + name, cell, name, TextStyle.HEADING, Ink.MUTED, align);
  }

  /** The band behind a row, which shows only if the row is the chosen one. */
  static void band(Sketch pen, String key, Rect row, boolean isChosen) {
    pen.add(key, Box.of(row.inset(0, 1), isChosen ? Ink.HIGHLIGHT : Ink.NONE, Ink.NONE).rounded(7));
  }

  /** A formula, set smaller rather than cut short. */
  static void arithmetic(Sketch pen, String key, Rect cell, String formula, Ink ink) {
    double fitting = Math.floor(cell.width() / TextStyle.CODE.sized(1).width(formula));
    TextStyle style = TextStyle.CODE.sized(Math.clamp(fitting, 11, 13));
    pen.text(key, cell, formula, style, ink, Align.LEFT);
  }

  /** A bar that is {@code share} of the longest, followed by its number. */
  static void bar(
      Sketch pen, String key, Rect cell, double share, String number, boolean isChosen) {
    double length = Math.max(3, share * (cell.width() - 64));
    Rect bar = new Rect(cell.x(), cell.centerY() - 6, length, 12);
    pen.add(key, Box.of(bar, isChosen ? Ink.TEXT : Ink.LINE, Ink.NONE).rounded(3));
    Point after = bar.rightMiddle().moved(8, 0);
    pen.text(key + "/number", after, number, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
  }
}
