package planwalk.visualizer.choose;

import java.util.Comparator;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;

/**
 * The grid, lines and names of a chart of costs. Every colour has another meaning, so lines are
 * told apart by their marks.
 */
record Plot(Rect area, Axis axis, List<Curve> curves) {
  /** The room that the names take to the right of the area. */
  private static final double NAME_WIDTH = 160;

  static final double UNIT_WIDTH = NAME_WIDTH - 32;

  private static final double NAME_HEIGHT = 14.5;
  private static final double CLOSEST_MARKS = 16;

  /** One line, from left to right. */
  record Curve(String name, boolean runs, List<Reading> readings) {}

  /** One cost. Its x is in pixels. */
  record Reading(long key, double x, long cost, String tip) {}

  /** The marks of the lines in turn, each of which still shows around those drawn over it. */
  private record Mark(double radius, boolean isRound, boolean isHollow, boolean isDashed) {}

  private static final Mark CHOSEN = new Mark(3, true, false, false);
  private static final List<Mark> MARKS =
      List.of(
          new Mark(4.5, true, true, false),
          new Mark(5, false, true, true),
          new Mark(3, false, false, false),
          new Mark(2.5, true, true, true),
          new Mark(0, true, false, true));

  /** The part of a chart that is left for its lines, with this much room above them. */
  static Rect areaIn(Rect chart, double above) {
    return new Rect(
        chart.x() + 66,
        chart.y() + above,
        chart.width() - 84 - NAME_WIDTH,
        chart.height() - above - 26);
  }

  /** How many steps the axis of a plot has room for. */
  static int mostSteps(Rect plot) {
    return Math.clamp((long) (plot.height() / 24), 2, 6);
  }

  void drawGrid(Sketch sketch) {
    for (int i = 0; i < axis.ticks().size(); i++) {
      double tick = axis.ticks().get(i);
      Point left = new Point(area.x(), y(tick));
      Ink ink = i == 0 ? Ink.BORDER : Ink.SHADE;
      sketch.add("chart/grid" + i, Line.rule(ink, left, area.width()));
      label(sketch, "y" + i, left.moved(-14, 0), Numbers.brief(Math.round(tick)), Align.RIGHT);
    }
  }

  /** Marks where things stand now, and labels those ticks for which that leaves room. */
  void drawScale(Sketch sketch, long now, List<Long> ticks, LongToDoubleFunction x) {
    Point middle = new Point(x.applyAsDouble(now), area.bottom() + 16);
    Rect band = new Rect(middle.x() - 7, area.y(), 14, area.height());
    sketch.add("chart/now", Box.of(band, Ink.HIGHLIGHT, Ink.NONE).rounded(0));
    String words = "now " + Numbers.brief(now);
    TextStyle bold = TextStyle.LABEL.sized(12);
    sketch.text("chart/now/label", middle, words, bold, Ink.TEXT, Align.CENTER);
    double taken = Double.NEGATIVE_INFINITY;
    for (long tick : ticks) {
      String text = Numbers.brief(tick);
      double at = x.applyAsDouble(tick);
      double half = TextStyle.SMALL.width(text) / 2 + 4;
      if (at - half >= taken && Math.abs(at - middle.x()) >= half + bold.width(words) / 2 + 4) {
        label(sketch, "x" + tick, new Point(at, middle.y()), text, Align.CENTER);
        taken = at + half;
      }
    }
  }

  void drawUnit(Sketch pen, String unit) {
    Rect room = new Rect(area.right() + 48, area.bottom() + 8, UNIT_WIDTH, 16);
    pen.text("chart/unit", room, unit, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
  }

  /** Draws a chart's heading, and returns the rest of that line, where keys hide nothing. */
  static Rect drawHeading(Sketch pen, Rect chart, String heading) {
    Rect top = new Rect(chart.x() + 14, chart.y() + 6, TextStyle.HEADING.width(heading) + 24, 20);
    pen.heading("chart/heading", top, heading);
    return new Rect(top.right(), top.y(), chart.right() - 14 - top.right(), top.height());
  }

  /** A dashed line down a plot, with a sample of it at the left of the room for its key. */
  static void drawThreshold(Sketch pen, String key, Rect plot, double x, Rect room) {
    pen.add(key, dashes(new Point(x, plot.y()), new Point(x, plot.bottom())));
    pen.add(key + "/sample", dashes(room.leftMiddle(), room.leftMiddle().moved(20, 0)));
  }

  private static Line dashes(Point from, Point to) {
    return Line.through(Ink.TEXT, from, to).thick(1.25).dashed();
  }

  private static void label(Sketch pen, String key, Point at, String text, Align align) {
    pen.text("chart/" + key, at, text, TextStyle.SMALL, Ink.MUTED, align);
  }

  void drawLines(Sketch sketch) {
    curves.stream()
        .sorted(Comparator.comparingDouble(it -> it.runs() ? 0 : -1 - mark(it).radius))
        .forEach(it -> line(sketch, it));
  }

  private void line(Sketch sketch, Curve it) {
    String key = "chart/" + it.name();
    sketch.add(key, stroke(it, it.readings().stream().map(this::place).toList()));
    double free = Double.NEGATIVE_INFINITY;
    for (Reading reading : it.readings()) {
      if (reading.x() >= free) {
        sketch.tip(reading.tip()).add(key + "/" + reading.key(), dot(it, place(reading)));
        free = reading.x() + CLOSEST_MARKS;
      }
    }
  }

  /** Each name goes beside the end of its line, moved where two would collide. */
  void drawNames(Sketch sketch) {
    List<Curve> upwards =
        curves.stream()
            .sorted(Comparator.comparingLong(it -> it.readings().getLast().cost()))
            .toList();
    double lowestFree = area.bottom();
    for (int i = 0; i < upwards.size(); i++) {
      Curve it = upwards.get(i);
      double highest = area.y() + 4 + (upwards.size() - 1 - i) * NAME_HEIGHT;
      double end = y((double) it.readings().getLast().cost());
      Point start = new Point(area.right() + 16, Math.max(highest, Math.min(lowestFree, end)));
      String key = "chart/" + it.name();
      // Lines often end together, so each name has a sample of its own.
      sketch.add(key + "/sample", stroke(it, List.of(start, start.moved(26, 0))));
      sketch.add(key + "/sampleMark", dot(it, start.moved(13, 0)));
      TextStyle style = it.runs() ? TextStyle.LABEL.sized(12.5) : TextStyle.BODY.sized(12.5);
      sketch.text(key + "/name", start.moved(32, 0), it.name(), style, ink(it), Align.LEFT);
      lowestFree = start.y() - NAME_HEIGHT;
    }
  }

  private Line stroke(Curve it, List<Point> points) {
    Line line = Line.through(ink(it), points).thick(it.runs() ? 3 : 1.25);
    return mark(it).isDashed ? line.dashed() : line;
  }

  private Box dot(Curve it, Point at) {
    Mark mark = mark(it);
    Rect bounds = Rect.between(at, at).inset(-mark.radius, -mark.radius);
    return Box.of(bounds, mark.isHollow ? Ink.SURFACE : ink(it), ink(it))
        .rounded(mark.isRound ? mark.radius : 0)
        .thick(1.25);
  }

  private Mark mark(Curve it) {
    return it.runs()
        ? CHOSEN
        : MARKS.get(curves.stream().filter(each -> !each.runs()).toList().indexOf(it));
  }

  private static Ink ink(Curve it) {
    return it.runs() ? Ink.TEXT : Ink.MUTED;
  }

  private Point place(Reading reading) {
    return new Point(reading.x(), y((double) reading.cost()));
  }

  double y(double cost) {
    return area.bottom() - area.height() * axis.share(cost);
  }
}
