package planwalk.visualizer.choose;

import java.util.List;
import java.util.LongSummaryStatistics;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Glossary;
import planwalk.visualizer.story.Numbers;

/** Each possible algorithm's page I/O against the number of frames, with the present B marked. */
final class MemoryChart {
  private static final double HEADROOM = 1.02;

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
    this.plot = Plot.areaIn(area, above);
    this.drawn = possible.stream().filter(it -> !isOffTheChart(it, possible)).toList();
    List<Choice.Point> curve = drawn.getFirst().curve();
    this.scale =
        new FrameScale(
            curve.getFirst().bufferPages(), curve.getLast().bufferPages(), plot.x(), plot.width());
    this.marks = new OutlookMarks(outlook, scale, plot);
    LongSummaryStatistics costs = costs(drawn);
    int steps = Plot.mostSteps(plot);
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
    Rect rest = Plot.drawHeading(sketch.tip(Glossary.explain("page I/O")), area, heading);
    Plot lines = new Plot(plot, axis, drawn.stream().map(this::curve).toList());
    lines.drawGrid(sketch);
    lines.drawScale(
        sketch, bufferPages, scale.ticks().stream().map(Long::valueOf).toList(), scale::x);
    lines.drawUnit(
        sketch.tip(Glossary.explain("buffer page")),
        scale.isLogarithmic() ? "B, on a log scale" : "buffer pages, B");
    if (possible.size() > 1) {
      boolean countsCpu = possible.getFirst().cost().orElseThrow().cpu().isPresent();
      marks.drawWinners(sketch, countsCpu ? "the cheapest, with CPU" : "the cheapest");
    }
    lines.drawLines(sketch);
    Rect last = marks.drawFit(sketch, rest);
    sketch.text("chart/aside", last, aside(), TextStyle.SMALL, Ink.MUTED, Align.RIGHT);
    lines.drawNames(sketch);
  }

  private String aside() {
    return possible.stream()
        .filter(it -> !drawn.contains(it))
        .findAny()
        .map(it -> it.name() + " is off the top: " + Numbers.brief(least(it)) + " or more.")
        .orElse(isFlat ? "More memory would save no page I/O here." : "");
  }

  private Plot.Curve curve(Contender it) {
    List<Plot.Reading> readings = it.curve().stream().map(cost -> reading(it, cost)).toList();
    return new Plot.Curve(it.name(), it.runs(), readings);
  }

  private Plot.Reading reading(Contender it, Choice.Point cost) {
    String tip =
        "%s with %s: %s"
            .formatted(
                it.name(),
                Words.count(cost.bufferPages(), "frame"),
                Words.count(cost.pageIo(), "page I/O"));
    return new Plot.Reading(cost.bufferPages(), scale.x(cost.bufferPages()), cost.pageIo(), tip);
  }
}
