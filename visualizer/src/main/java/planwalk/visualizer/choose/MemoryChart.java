package planwalk.visualizer.choose;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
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
  private static final double NAME_HEIGHT = 15;
  private static final double HEADROOM = 1.02;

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
  private final List<Integer> frames;
  private final Axis axis;
  private final boolean isFlat;

  MemoryChart(List<Contender> contenders, int bufferPages, Rect area) {
    this.bufferPages = bufferPages;
    this.area = area;
    this.plot =
        new Rect(area.x() + 66, area.y() + 46, area.width() - 84 - NAME_WIDTH, area.height() - 72);
    this.possible = contenders.stream().filter(it -> it.cost().isPresent()).toList();
    this.drawn = possible.stream().filter(it -> !isOffTheChart(it, possible)).toList();
    this.frames = drawn.getFirst().curve().stream().map(Choice.Point::bufferPages).toList();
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
    Rect top = new Rect(area.x() + 14, area.y() + 6, 300, 20);
    sketch.tip(Glossary.explain("page I/O")).heading("chart/heading", top, heading);
    Rect rest = new Rect(top.right(), top.y(), area.right() - 14 - top.right(), top.height());
    sketch.text("chart/aside", rest, aside(), TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    grid(sketch);
    Point head = new Point(x(frames.indexOf(bufferPages)), plot.y() - 4);
    Point foot = new Point(head.x(), plot.bottom());
    sketch.add("chart/now", Line.through(Ink.HIGHLIGHT, head, foot).thick(18));
    sketch.text(
        "chart/now/label",
        head.moved(0, -8),
        "now",
        TextStyle.LABEL.sized(12),
        Ink.TEXT,
        Align.CENTER);
    drawn.stream()
        .sorted(Comparator.comparingDouble(it -> it.runs() ? 0 : -1 - mark(it).radius))
        .forEach(it -> line(sketch, it));
    names(sketch);
  }

  private String aside() {
    return possible.stream()
        .filter(it -> !drawn.contains(it))
        .findAny()
        .map(it -> it.name() + " is above the chart, at " + Numbers.brief(least(it)) + " or more.")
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
    double widest =
        frames.stream().mapToDouble(b -> TextStyle.SMALL.width(Numbers.brief(b))).max().orElse(0);
    int stride = (int) Math.ceil((widest + 8) * frames.size() / plot.width());
    double below = plot.bottom() + 16;
    for (int i = 0; i < frames.size(); i += stride) {
      label(sketch, "x" + i, new Point(x(i), below), Numbers.brief(frames.get(i)), Align.CENTER);
    }
    Sketch pen = sketch.tip(Glossary.explain("buffer page"));
    label(pen, "unit", new Point(plot.right() + 48, below), "buffer pages, B", Align.LEFT);
  }

  private static void label(Sketch pen, String key, Point at, String text, Align align) {
    pen.text("chart/" + key, at, text, TextStyle.SMALL, Ink.MUTED, align);
  }

  private void line(Sketch sketch, Contender it) {
    String key = "chart/" + it.name();
    List<Choice.Point> costs = it.curve();
    List<Point> points =
        IntStream.range(0, costs.size())
            .mapToObj(i -> new Point(x(i), y((double) costs.get(i).pageIo())))
            .toList();
    sketch.add(key, stroke(it, points));
    for (int i = 0; i < points.size(); i++) {
      String reading =
          "%s with %s: %s"
              .formatted(
                  it.name(),
                  Words.count(frames.get(i), "frame"),
                  Words.count(costs.get(i).pageIo(), "page I/O"));
      sketch.tip(reading).add(key + "/" + i, dot(it, points.get(i)));
    }
  }

  /** Each name goes beside the end of its line, moved where two would collide. */
  private void names(Sketch sketch) {
    List<Contender> upwards =
        drawn.stream()
            .sorted(Comparator.comparingLong(it -> it.curve().getLast().pageIo()))
            .toList();
    double lowestFree = plot.bottom() - 2;
    for (int i = 0; i < upwards.size(); i++) {
      Contender it = upwards.get(i);
      double highest = plot.y() - 10 + (upwards.size() - 1 - i) * NAME_HEIGHT;
      double end = y((double) it.curve().getLast().pageIo());
      Point start = new Point(plot.right() + 16, Math.min(lowestFree, Math.max(highest, end)));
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

  private double x(int index) {
    return plot.x() + plot.width() * index / Math.max(1, frames.size() - 1);
  }

  private double y(double cost) {
    return plot.bottom() - plot.height() * axis.share(cost);
  }
}
