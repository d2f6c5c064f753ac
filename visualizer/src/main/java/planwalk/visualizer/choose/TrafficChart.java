package planwalk.visualizer.choose;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Strategies;
import planwalk.planner.walk.Strategy;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;

/**
 * Each strategy's traffic as the side that broadcast copies grows, and where broadcast is caught.
 */
final class TrafficChart {
  private final Strategies.Chart chart;
  private final Strategy winner;
  private final boolean growsLeft;
  private final Rect area;
  private final Rect plot;
  private final List<Strategies.Line> drawn;
  private final List<Long> sizes;

  TrafficChart(Strategies join, Rect area) {
    this.chart = join.chart().orElseThrow();
    this.winner = join.winner().strategy();
    this.growsLeft = chart.growing().equals(join.left());
    this.area = area;
    this.plot = Plot.areaIn(area, 38);
    this.drawn = chart.lines().stream().filter(line -> !isOffTheChart(line)).toList();
    this.sizes = drawn.getFirst().points().stream().map(Strategies.Point::size).toList();
  }

  /**
   * An apply that climbs far above all the others, and never wins, would only flatten their lines.
   */
  private boolean isOffTheChart(Strategies.Line line) {
    List<Strategies.Line> others = chart.lines().stream().filter(it -> !it.equals(line)).toList();
    return line.strategy() == Strategy.APPLY
        && winner != Strategy.APPLY
        && others.size() > 1
        && totals(List.of(line)).getMax() > 2 * totals(others).getMax()
        && IntStream.range(0, line.points().size())
            .allMatch(at -> others.stream().anyMatch(it -> total(it, at) <= total(line, at)));
  }

  private static long total(Strategies.Line line, int point) {
    return line.points().get(point).total();
  }

  /** A name that has no room gives way to its letter in the formulas. */
  private void unit(Sketch sketch, Plot lines) {
    String named = "rows of " + chart.growing().name();
    String lettered = growsLeft ? "L, the left rows" : "R, the right rows";
    lines.drawUnit(
        sketch.tip(named), TextStyle.SMALL.width(named) <= Plot.UNIT_WIDTH ? named : lettered);
  }

  private static LongSummaryStatistics totals(List<Strategies.Line> lines) {
    return lines.stream()
        .flatMap(line -> line.points().stream())
        .mapToLong(Strategies.Point::total)
        .summaryStatistics();
  }

  /** The measured rows are those of the winner, if they can stand on its line's scale. */
  void draw(Sketch sketch, Optional<Long> measured) {
    Rect rest = Plot.drawHeading(sketch, area, "TRAFFIC AS A TABLE GROWS");
    // Every line is straight, so the scale is an even one however far apart they lie.
    double most = (double) Math.max(totals(drawn).getMax(), measured.orElse(0L));
    Axis axis = Axis.covering(most, most, Plot.mostSteps(plot));
    Plot lines = new Plot(plot, axis, drawn.stream().map(this::curve).toList());
    lines.drawGrid(sketch);
    lines.drawScale(sketch, chart.growing().rows(), sizes, this::x);
    unit(sketch, lines);
    lines.drawLines(sketch);

    rest = breakEven(sketch, rest);
    if (measured.isPresent()) {
      rest = measured(sketch, measured.get(), lines, rest);
    }
    sketch.text("chart/aside", rest, aside(), TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    lines.drawNames(sketch);
  }

  /**
   * Keys stand above the plot, where they hide no line. Each returns what it leaves of the room.
   */
  private Rect breakEven(Sketch sketch, Rect room) {
    if (chart.breakEven().isEmpty()) {
      String words = "broadcast " + (broadcastLeads() ? "is never beaten" : "wins at no size");
      return key(sketch, "even", room.x(), words, room);
    }
    long size = chart.breakEven().get();
    Plot.drawThreshold(sketch, "chart/even", plot, x(size), room);
    String words = "broadcast stops winning past " + Words.count(size, "row");
    return key(sketch, "even", room.x() + 26, words, room);
  }

  private boolean broadcastLeads() {
    long least =
        chart.lines().stream().mapToLong(it -> it.points().getLast().total()).min().orElseThrow();
    return chart.lines().stream()
        .anyMatch(
            it ->
                it.strategy() == Strategy.BROADCAST_RIGHT
                    && it.points().getLast().total() == least);
  }

  private Rect measured(Sketch sketch, long rows, Plot lines, Rect room) {
    Sketch pen =
        sketch.tip("%s really moved %s".formatted(winner.title(), Words.count(rows, "row")));
    cross(pen, "chart/measured", new Point(x(chart.growing().rows()), lines.y((double) rows)));
    cross(pen, "chart/measured/sample", room.leftMiddle().moved(6, 0));
    return key(pen, "measured", room.x() + 18, "measured", room);
  }

  private static void cross(Sketch pen, String key, Point at) {
    pen.add(key + "/1", Line.through(Ink.TEXT, at.moved(-6, -6), at.moved(6, 6)).thick(2));
    pen.add(key + "/2", Line.through(Ink.TEXT, at.moved(-6, 6), at.moved(6, -6)).thick(2));
  }

  private static Rect key(Sketch pen, String key, double x, String words, Rect room) {
    Rect label = new Rect(x, room.y(), TextStyle.SMALL.width(words), room.height());
    pen.text("chart/" + key + "/label", label, words, TextStyle.SMALL, Ink.TEXT, Align.LEFT);
    return room.after(label.right() - room.x() + 20);
  }

  private String aside() {
    return chart.lines().stream()
        .filter(line -> line.strategy() == Strategy.APPLY)
        .findAny()
        .map(
            apply ->
                drawn.contains(apply)
                    ? "A round trip counts as a page of rows."
                    : "Apply climbs off the top, to %s."
                        .formatted(Numbers.brief(totals(List.of(apply)).getMax())))
        .orElse("");
  }

  private Plot.Curve curve(Strategies.Line line) {
    String name = line.strategy().title();
    List<Plot.Reading> readings =
        line.points().stream()
            .map(
                point ->
                    new Plot.Reading(
                        point.size(),
                        x(point.size()),
                        point.total(),
                        "%s, if %s had %s: %s"
                            .formatted(
                                name,
                                chart.growing().name(),
                                Words.count(point.size(), "row"),
                                Words.number(point.total()))))
            .toList();
    return new Plot.Curve(name, line.strategy() == winner, readings);
  }

  private double x(long size) {
    return plot.x() + plot.width() * size / sizes.getLast();
  }
}
