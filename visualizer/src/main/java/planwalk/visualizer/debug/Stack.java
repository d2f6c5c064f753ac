package planwalk.visualizer.debug;

import java.util.List;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;

/** Parts one under another. Those for which there is no room are counted in a last line. */
final class Stack {
  private static final double LAST_LINE = 20;

  /** Something of a known height, drawn with its keys under a prefix. */
  record Part(double height, Painter painter) {}

  @FunctionalInterface
  interface Painter {
    void draw(Sketch sketch, String key, Rect area);
  }

  private Stack() {}

  static double height(List<Part> parts, double gap) {
    return parts.stream().mapToDouble(part -> part.height + gap).sum() - gap;
  }

  /** The noun names a part, for the line that counts those left out. */
  static void draw(
      Sketch sketch, String key, Rect area, List<Part> parts, double gap, String noun) {
    double whole = height(parts, gap);
    double bottom = whole <= area.height() ? area.bottom() : area.bottom() - LAST_LINE;
    sketch.wants(0, area.y() + whole);
    double y = area.y();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (y + part.height > bottom + 0.01) {
        Rect line = new Rect(area.x() + 6, Math.min(y, bottom), area.width() - 12, LAST_LINE);
        String more = "… " + Words.count(parts.size() - i, "more " + noun);
        sketch.text(key + "/more", line, more, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
        return;
      }
      part.painter.draw(sketch, key + "/" + i, new Rect(area.x(), y, area.width(), part.height));
      y += part.height + gap;
    }
  }

  /** Wrapped text. */
  static Part paragraph(String text, TextStyle style, Ink ink, double width) {
    int lines = style.wrap(Text.printable(text), width, 4).size();
    return new Part(
        lines * Math.ceil(style.size() * 1.4),
        (sketch, key, area) -> sketch.paragraph(key, area, text, style, ink));
  }

  static Part rows(RowCard card, int lines) {
    return new Part(
        lines * RowCard.PITCH, (sketch, key, area) -> card.draw(sketch, key, area, lines));
  }
}
