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
  static final double NAME_WIDTH = 160;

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

  void drawGrid(Sketch sketch) {
    for (int i = 0; i < axis.ticks().size(); i++) {
      double tick = axis.ticks().get(i);
      Point left = new Point(area.x(), y(tick));
      Ink ink = i == 0 ? Ink.BORDER : Ink.SHADE;
      sketch.add("chart/grid" + i, Line.through(ink, left, left.moved(area.width(), 0)).thick(1));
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
