package planwalk.visualizer.choose;

import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Outlook;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** Marks on the chart of cost and memory: which algorithm wins where, and where spilling ends. */
record OutlookMarks(Outlook outlook, FrameScale scale, Rect plot) {
  static final double STRIP_HEIGHT = 18;

  /** A strip above the plot, cut where the winner changes. */
  void drawWinners(Sketch sketch, String caption) {
    List<Outlook.Reign> reigns = outlook.reigns();
    double top = plot.y() - STRIP_HEIGHT - 6;
    for (int i = 0; i < reigns.size(); i++) {
      Outlook.Reign reign = reigns.get(i);
      double from = scale.x(reign.from());
      double to = i + 1 < reigns.size() ? scale.x(reigns.get(i + 1).from()) : plot.right();
      Rect strip = new Rect(from, top, Math.max(1, to - from - 2), STRIP_HEIGHT);

      String key = "chart/reign" + i;
      Sketch pen =
          sketch.tip(reign.name() + " is the cheapest from B = " + Words.number(reign.from()));
      pen.add(key, Box.of(strip, Ink.SHADE, Ink.NONE).rounded(4));
      Rect words = strip.inset(5, 0);
      labels(reign, i == 0)
          .filter(label -> TextStyle.SMALL.width(label) <= words.width())
          .findFirst()
          .ifPresent(
              label ->
                  pen.text(key + "/name", words, label, TextStyle.SMALL, Ink.TEXT, Align.LEFT));
      if (i > 0) {
        Point head = new Point(from, strip.bottom());
        Point foot = new Point(from, plot.bottom());
        pen.add(key + "/change", Line.through(Ink.BORDER, head, foot).thick(1));
      }
    }
    Point after = new Point(plot.right() + 16, top + STRIP_HEIGHT / 2);
    sketch.text("chart/reigns", after, caption, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
  }

  /** From the fullest to the shortest. Where none fits whole, the tooltip has the name. */
  private static Stream<String> labels(Outlook.Reign reign, boolean isFirst) {
    String name = reign.name();
    return Stream.of(
        isFirst ? name : name + " from " + Words.number(reign.from()),
        name,
        name.replace(" nested ", " "),
        name.replaceFirst(" .*", ""));
  }

  /**
   * A dashed line, unless everything on the chart spills or nothing does. Its key stands outside
   * the plot, where it hides no line. Returns what the key leaves of its room.
   */
  Rect drawFit(Sketch sketch, Rect room) {
    if (outlook.fitsFrom() <= scale.first() || outlook.fitsFrom() > scale.last()) {
      return room;
    }
    Sketch pen = sketch.tip(outlook.text());
    Plot.drawThreshold(pen, "chart/fit", plot, scale.x(outlook.fitsFrom()), room);
    String words = "no spill: " + outlook.fits();
    if (TextStyle.SMALL.width(words) > room.width() * 0.6) {
      words = "no spill from B = " + Words.number(outlook.fitsFrom());
    }
    double width = TextStyle.SMALL.width(words);
    Rect label = new Rect(room.x() + 26, room.y(), width, room.height());
    pen.text("chart/fit/label", label, words, TextStyle.SMALL, Ink.TEXT, Align.LEFT);
    return room.after(label.right() - room.x() + 16);
  }
}
