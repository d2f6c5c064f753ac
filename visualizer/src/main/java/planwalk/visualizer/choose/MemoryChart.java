package planwalk.visualizer.choose;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Choice.Candidate;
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

/** Each possible candidate's page I/O against the number of frames, with the present B marked. */
final class MemoryChart {
  private static final double NAME_WIDTH = 150;
  private static final double NAME_HEIGHT = 16;
  private static final double HEADROOM = 1.02;

  private final Choice.Algorithm join;
  private final Rect area;
  private final Rect plot;
  private final List<Candidate> candidates;
  private final List<Integer> frames;
  private final Axis axis;
  private final boolean isFlat;

  MemoryChart(Choice.Algorithm join, Rect area) {
    this.join = join;
    this.area = area;
    this.plot =
        new Rect(area.x() + 66, area.y() + 50, area.width() - 84 - NAME_WIDTH, area.height() - 76);
    this.candidates = join.candidates().stream().filter(it -> it.cost().isPresent()).toList();
    this.frames = curve(join.winner()).stream().map(Choice.Point::bufferPages).toList();
    LongSummaryStatistics costs =
        candidates.stream()
            .flatMap(candidate -> curve(candidate).stream())
            .mapToLong(Choice.Point::pageIo)
            .summaryStatistics();
    int steps = Math.clamp((long) (plot.height() / 26), 2, 5);
    this.axis = Axis.covering((double) costs.getMin(), HEADROOM * (double) costs.getMax(), steps);
    this.isFlat = costs.getMin() == costs.getMax();
  }

  void draw(Sketch sketch) {
    String heading = "PAGE I/O AS MEMORY GROWS" + (axis.isLogarithmic() ? " · LOG SCALE" : "");
    Rect top = new Rect(area.x() + 14, area.y() + 8, 320, 20);
    sketch.tip(Glossary.explain("page I/O")).heading("chart/heading", top, heading);
    if (isFlat) {
      Rect rest = new Rect(top.right(), top.y(), area.right() - 14 - top.right(), top.height());
      sketch.text(
          "chart/flat",
          rest,
          "More memory would save no page I/O here.",
          TextStyle.BODY,
          Ink.MUTED,
          Align.RIGHT);
    }
    grid(sketch);
    int now = frames.indexOf(join.bufferPages());
    if (now >= 0) {
      Point head = new Point(x(now), plot.y() - 6);
      sketch.add(
          "chart/now",
          Line.through(Ink.MUTED, head, new Point(head.x(), plot.bottom())).thick(1).dashed());
      sketch.text(
          "chart/now/label",
          head.moved(0, -8),
          "now",
          TextStyle.LABEL.sized(12),
          Ink.TEXT,
          Align.CENTER);
    }
    candidates.stream()
        .sorted(Comparator.comparing(this::wins))
        .forEach(candidate -> line(sketch, candidate, now));
    names(sketch);
  }

  private void grid(Sketch sketch) {
    for (int i = 0; i < axis.ticks().size(); i++) {
      double tick = axis.ticks().get(i);
      Point left = new Point(plot.x(), y(tick));
      sketch.add(
          "chart/grid" + i,
          Line.through(i == 0 ? Ink.BORDER : Ink.SHADE, left, left.moved(plot.width(), 0))
              .thick(1));
      sketch.text(
          "chart/y" + i,
          left.moved(-12, 0),
          Numbers.brief(Math.round(tick)),
          TextStyle.SMALL,
          Ink.MUTED,
          Align.RIGHT);
    }
    double widest =
        frames.stream().mapToDouble(b -> TextStyle.SMALL.width(Numbers.brief(b))).max().orElse(0);
    int stride = (int) Math.ceil((widest + 8) * frames.size() / plot.width());
    double below = plot.bottom() + 16;
    for (int i = 0; i < frames.size(); i += stride) {
      sketch.text(
          "chart/x" + i,
          new Point(x(i), below),
          Numbers.brief(frames.get(i)),
          TextStyle.SMALL,
          Ink.MUTED,
          Align.CENTER);
    }
    sketch
        .tip(Glossary.explain("buffer page"))
        .text(
            "chart/unit",
            new Point(plot.right() + 38, below),
            "buffer pages, B",
            TextStyle.SMALL,
            Ink.MUTED,
            Align.LEFT);
  }

  private void line(Sketch sketch, Candidate candidate, int now) {
    String key = "chart/" + candidate.name();
    List<Choice.Point> costs = curve(candidate);
    List<Point> points =
        IntStream.range(0, costs.size())
            .mapToObj(i -> new Point(x(i), y((double) costs.get(i).pageIo())))
            .toList();
    Ink ink = ink(candidate);
    sketch.add(key, stroke(candidate, points));
    for (int i = 0; i < points.size(); i++) {
      double radius = i == now ? 5.5 : 3;
      Rect dot = Rect.between(points.get(i), points.get(i)).inset(-radius, -radius);
      String reading =
          "%s with %s: %s page I/Os"
              .formatted(
                  candidate.name(),
                  Numbers.counted(frames.get(i), "frame"),
                  Numbers.exact(costs.get(i).pageIo()));
      Ink fill = i == now ? (wins(candidate) ? Ink.HIGHLIGHT : Ink.SURFACE) : ink;
      sketch
          .tip(reading)
          .add(
              key + "/" + i, Box.of(dot, fill, i == now ? ink : Ink.NONE).rounded(radius).thick(2));
    }
  }

  /** Each name goes beside the end of its line, moved up where two would collide. */
  private void names(Sketch sketch) {
    double lowestFree = plot.bottom() - 2;
    List<Candidate> upwards =
        candidates.stream()
            .sorted(Comparator.comparingLong(it -> curve(it).getLast().pageIo()))
            .toList();
    for (Candidate candidate : upwards) {
      double middle = Math.min(lowestFree, y((double) curve(candidate).getLast().pageIo()));
      Rect place = new Rect(plot.right() + 18, middle - NAME_HEIGHT / 2, NAME_WIDTH, NAME_HEIGHT);
      String key = "chart/" + candidate.name();
      // Lines often end together, so each name has a sample of its own.
      Point start = place.leftMiddle();
      sketch.add(key + "/sample", stroke(candidate, List.of(start, start.moved(14, 0))));
      sketch.text(
          key + "/name",
          place.after(20),
          candidate.name(),
          TextStyle.LABEL.sized(12.5),
          ink(candidate),
          Align.LEFT);
      lowestFree = middle - NAME_HEIGHT;
    }
  }

  private Line stroke(Candidate candidate, List<Point> points) {
    Line line = Line.through(ink(candidate), points).thick(2.5);
    return wins(candidate) ? line : line.dashed();
  }

  private Ink ink(Candidate candidate) {
    return wins(candidate) ? Ink.TEXT : Ink.MUTED;
  }

  private boolean wins(Candidate candidate) {
    return candidate.equals(join.winner());
  }

  private static List<Choice.Point> curve(Candidate candidate) {
    return candidate.cost().orElseThrow().byBufferPages();
  }

  private double x(int index) {
    return plot.x() + plot.width() * index / Math.max(1, frames.size() - 1);
  }

  private double y(double cost) {
    return plot.bottom() - plot.height() * axis.share(cost);
  }
}
