package planwalk.visualizer.export;

import java.util.ArrayList;
import java.util.List;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Narration;

/** Sets a narration's runs as a paragraph, in the largest size at which it fits. */
final class NarrationBlock {
  private static final double LARGEST = 18;
  private static final double SMALLEST = 12;
  private static final double LEADING = 1.45;

  private NarrationBlock() {}

  static void draw(Sketch sketch, Rect area, Narration narration) {
    double size = LARGEST;
    List<List<Text>> lines = lines(narration, size, area.width());
    while (size > SMALLEST && lines.size() * size * LEADING > area.height()) {
      lines = lines(narration, --size, area.width());
    }
    double leading = size * LEADING;
    int shown = Math.min(lines.size(), (int) (area.height() / leading));
    for (int line = 0; line < shown; line++) {
      double y = area.centerY() + (line - (shown - 1) / 2.0) * leading;
      for (int i = 0; i < lines.get(line).size(); i++) {
        sketch.add("narration/" + line + "/" + i, lines.get(line).get(i).moved(area.x(), y));
      }
    }
  }

  private static List<List<Text>> lines(Narration narration, double size, double width) {
    List<List<Text>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    double x = 0;
    for (Narration.Run run : narration.runs()) {
      TextStyle style = new TextStyle(run.isBold() ? Face.BOLD : Face.REGULAR, size);
      int textsBefore = lines.getLast().size();
      for (String word : Text.printable(run.text()).split("(?<= )", -1)) {
        String fitted = style.fit(word, width);
        if (x + style.width(fitted) > width) {
          lines.add(new ArrayList<>());
          textsBefore = 0;
          x = 0;
        }
        // A run's words on one line are one text, so that a search of the file finds phrases.
        List<Text> line = lines.getLast();
        Text start = line.size() > textsBefore ? line.removeLast() : null;
        Point at = start == null ? new Point(x, 0) : start.anchor();
        String text = start == null ? fitted : start.text() + fitted;
        line.add(new Text(at, text, style, run.tone().strong(), Align.LEFT));
        x += style.width(fitted);
      }
    }
    return lines;
  }
}
