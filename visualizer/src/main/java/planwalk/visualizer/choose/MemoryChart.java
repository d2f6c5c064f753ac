package planwalk.visualizer.choose;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/**
 * Each possible algorithm's page I/O against the number of frames, with the present B marked. Every
 * colour has another meaning, so lines are told apart by their marks.
 */
final class MemoryChart {
  private static final double NAME_WIDTH = 160;
  private static final double NAME_HEIGHT = 14.5;
  private static final double HEADROOM = 1.02;
  private static final double CLOSEST_MARKS = 16;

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

  private final int bufferPages;
  private final Rect area;
  private final Rect plot;
  private final List<Contender> possible;
  private final List<Contender> drawn;
  private final FrameScale scale;
  private final OutlookMarks marks;
  private final Axis axis;
  private final boolean isFlat;

  MemoryChart(List<Contender> contenders, int bufferPages, Outlook outlook, Rect area) {
    this.bufferPages = bufferPages;
    this.area = area;
    this.possible = contenders.stream().filter(it -> it.cost().isPresent()).toList();
    double above = possible.size() > 1 ? 34 + OutlookMarks.STRIP_HEIGHT : 38;
    this.plot =
        new Rect(
            area.x() + 66,
            area.y() + above,
            area.width() - 84 - NAME_WIDTH,
            area.height() - above - 26);
    this.drawn = possible.stream().filter(it -> !isOffTheChart(it, possible)).toList();
    List<Choice.Point> curve = drawn.getFirst().curve();
    this.scale =
        new FrameScale(
            curve.getFirst().bufferPages(), curve.getLast().bufferPages(), plot.x(), plot.width());
    this.marks = new OutlookMarks(outlook, scale, plot);
    LongSummaryStatistics costs = costs(drawn);
    int steps = Math.clamp((long) (plot.height() / 24), 2, 6);
    this.axis = Axis.covering((double) costs.getMin(), HEADROOM * (double) costs.getMax(), steps);
    this.isFlat = drawn.stream().allMatch(it -> least(it) == costs(List.of(it)).getMax());
  }

  /** A loser that lies far above all the others would only flatten their lines. */
  private static boolean isOffTheChart(Contender one, List<Contender> all) {
    List<Contender> others = all.stream().filter(it -> !it.equals(one)).toList();
    return !one.runs() && others.size() > 1 && least(one) > costs(others).getMax();
  }

  private static long least(Contender it) {
    return costs(List.of(it)).getMin();
  }

  private static LongSummaryStatistics costs(List<Contender> some) {
    return some.stream()
        .flatMap(it -> it.curve().stream())
        .mapToLong(Choice.Point::pageIo)
        .summaryStatistics();
  }

  void draw(Sketch sketch) {
    String heading = "PAGE I/O AS MEMORY GROWS" + (axis.isLogarithmic() ? " · LOG SCALE" : "");
    Rect top = new Rect(area.x() + 14, area.y() + 6, TextStyle.HEADING.width(heading) + 24, 20);
    sketch.tip(Glossary.explain("page I/O")).heading("chart/heading", top, heading);
    Rect rest = new Rect(top.right(), top.y(), area.right() - 14 - top.right(), top.height());
    grid(sketch);
    Rect now = new Rect(scale.x(bufferPages) - 7, plot.y(), 14, plot.height());
    sketch.add("chart/now", Box.of(now, Ink.HIGHLIGHT, Ink.NONE).rounded(0));
    if (possible.size() > 1) {
      boolean countsCpu = possible.getFirst().cost().orElseThrow().cpu().isPresent();
      marks.drawWinners(sketch, countsCpu ? "the cheapest, with CPU" : "the cheapest");
    }
    drawn.stream()
        .sorted(Comparator.comparingDouble(it -> it.runs() ? 0 : -1 - mark(it).radius))
        .forEach(it -> line(sketch, it));
    Rect last = marks.drawFit(sketch, rest);
    sketch.text("chart/aside", last, aside(), TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    names(sketch);
  }

  private String aside() {
    return possible.stream()
        .filter(it -> !drawn.contains(it))
        .findAny()
        .map(it -> it.name() + " is off the top: " + Numbers.brief(least(it)) + " or more.")
        .orElse(isFlat ? "More memory would save no page I/O here." : "");
  }

  private void grid(Sketch sketch) {
    for (int i = 0; i < axis.ticks().size(); i++) {
      double tick = axis.ticks().get(i);
      Point left = new Point(plot.x(), y(tick));
      Ink ink = i == 0 ? Ink.BORDER : Ink.SHADE;
      sketch.add("chart/grid" + i, Line.through(ink, left, left.moved(plot.width(), 0)).thick(1));
      label(sketch, "y" + i, left.moved(-14, 0), Numbers.brief(Math.round(tick)), Align.RIGHT);
    }
    frameLabels(sketch, plot.bottom() + 16);
  }

  /** The present B comes first, and the others go wherever they leave room. */
  private void frameLabels(Sketch sketch, double y) {
    String now = "now " + Numbers.brief(bufferPages);
    TextStyle bold = TextStyle.LABEL.sized(12);
    Point middle = new Point(scale.x(bufferPages), y);
    sketch.text("chart/now/label", middle, now, bold, Ink.TEXT, Align.CENTER);
    double taken = Double.NEGATIVE_INFINITY;
    for (int tick : scale.ticks()) {
      String text = Numbers.brief(tick);
      double x = scale.x(tick);
      double half = TextStyle.SMALL.width(text) / 2 + 4;
      if (x - half >= taken && Math.abs(x - middle.x()) >= half + bold.width(now) / 2 + 4) {
        label(sketch, "x" + tick, new Point(x, y), text, Align.CENTER);
        taken = x + half;
      }
    }
    Sketch pen = sketch.tip(Glossary.explain("buffer page"));
    String unit = scale.isLogarithmic() ? "B, on a log scale" : "buffer pages, B";
    label(pen, "unit", new Point(plot.right() + 48, y), unit, Align.LEFT);
  }

  private static void label(Sketch pen, String key, Point at, String text, Align align) {
    pen.text("chart/" + key, at, text, TextStyle.SMALL, Ink.MUTED, align);
  }

  private void line(Sketch sketch, Contender it) {
    String key = "chart/" + it.name();
    List<Choice.Point> costs = it.curve();
    sketch.add(key, stroke(it, costs.stream().map(this::place).toList()));
    double free = Double.NEGATIVE_INFINITY;
    for (Choice.Point cost : costs) {
      Point at = place(cost);
      if (at.x() >= free) {
        String reading =
            "%s with %s: %s"
                .formatted(
                    it.name(),
                    Words.count(cost.bufferPages(), "frame"),
                    Words.count(cost.pageIo(), "page I/O"));
        sketch.tip(reading).add(key + "/" + cost.bufferPages(), dot(it, at));
        free = at.x() + CLOSEST_MARKS;
      }
    }
  }

  /** Each name goes beside the end of its line, moved where two would collide. */
  private void names(Sketch sketch) {
    List<Contender> upwards =
        drawn.stream()
            .sorted(Comparator.comparingLong(it -> it.curve().getLast().pageIo()))
            .toList();
    double lowestFree = plot.bottom();
    for (int i = 0; i < upwards.size(); i++) {
      Contender it = upwards.get(i);
      double highest = plot.y() + 4 + (upwards.size() - 1 - i) * NAME_HEIGHT;
      double end = y((double) it.curve().getLast().pageIo());
      Point start = new Point(plot.right() + 16, Math.max(highest, Math.min(lowestFree, end)));
      String key = "chart/" + it.name();
      // Lines often end together, so each name has a sample of its own.
      sketch.add(key + "/sample", stroke(it, List.of(start, start.moved(26, 0))));
      sketch.add(key + "/sampleMark", dot(it, start.moved(13, 0)));
      TextStyle style = it.runs() ? TextStyle.LABEL.sized(12.5) : TextStyle.BODY.sized(12.5);
      sketch.text(key + "/name", start.moved(32, 0), it.name(), style, ink(it), Align.LEFT);
      lowestFree = start.y() - NAME_HEIGHT;
    }
  }

  private Line stroke(Contender it, List<Point> points) {
    Line line = Line.through(ink(it), points).thick(it.runs() ? 3 : 1.25);
    return mark(it).isDashed ? line.dashed() : line;
  }

  private Box dot(Contender it, Point at) {
    Mark mark = mark(it);
    Rect bounds = Rect.between(at, at).inset(-mark.radius, -mark.radius);
    return Box.of(bounds, mark.isHollow ? Ink.SURFACE : ink(it), ink(it))
        .rounded(mark.isRound ? mark.radius : 0)
        .thick(1.25);
  }

  private Mark mark(Contender it) {
    return it.runs()
        ? CHOSEN
        : MARKS.get(drawn.stream().filter(each -> !each.runs()).toList().indexOf(it));
  }

  private static Ink ink(Contender it) {
    return it.runs() ? Ink.TEXT : Ink.MUTED;
  }

  private Point place(Choice.Point cost) {
    return new Point(scale.x(cost.bufferPages()), y((double) cost.pageIo()));
  }

  private double y(double cost) {
    return plot.bottom() - plot.height() * axis.share(cost);
  }
}
