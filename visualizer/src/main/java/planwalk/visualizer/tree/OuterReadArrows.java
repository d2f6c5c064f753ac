package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline.OuterRead;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.story.Glossary;

/** The dashed arrow from each correlated node to the node whose columns it reads. */
final class OuterReadArrows {

  /** Where along an arrow its label is tried, best first. */
  private static final double[] LABEL_PLACES = {0.5, 0.35, 0.65, 0.2, 0.8};

  private final Layout layout;
  private final Labels labels;
  private final Sketch sketch;

  OuterReadArrows(Layout layout, Labels labels, Sketch sketch) {
    this.layout = layout;
    this.labels = labels;
    this.sketch = sketch;
  }

  static String columns(List<OuterRead> reads) {
    return String.join(", ", reads.stream().map(OuterRead::column).distinct().toList());
  }

  void draw() {
    for (Card reader : layout.places().keySet()) {
      if (reader.isFold || reader.node().outerReads().isEmpty()) {
        continue;
      }
      // Two sources may be reached by one route, which is then one arrow for the columns of both.
      Map<Line, List<OuterRead>> routes = new LinkedHashMap<>();
      for (Card source : layout.places().keySet()) {
        List<OuterRead> reads =
            reader.node().outerReads().stream()
                .filter(read -> source.nodes.stream().anyMatch(node -> node.id() == read.source()))
                .toList();
        if (!reads.isEmpty()) {
          routes.computeIfAbsent(route(reader, source), _ -> new ArrayList<>()).addAll(reads);
        }
      }
      routes.forEach((line, reads) -> arrow(reader, line, reads));
    }
  }

  private Line route(Card reader, Card source) {
    Rect from = layout.place(reader);
    List<Card> targets = carriers(source, reader);
    return Stream.concat(
            targets.stream().flatMap(target -> routes(from, target).stream()),
            targets.reversed().stream().flatMap(target -> detours(from, target).stream()))
        .min(Comparator.comparingLong(this::hiddenSamples))
        .orElseThrow();
  }

  private void arrow(Card reader, Line line, List<OuterRead> reads) {
    String key = reader.key + "/reads/" + reads.getFirst().source();
    sketch.add(key, line.dashed().arrow());
    labels.avoid(line);

    List<Text> choices = new ArrayList<>();
    String label = "reads " + Text.printable(columns(reads));
    for (String text : List.of(label, "reads " + Words.count(reads.size(), "column"))) {
      for (double fraction : LABEL_PLACES) {
        Point at = line.along(fraction);
        choices.add(label(at.moved(-8, 11), text, Align.RIGHT));
        choices.add(label(at.moved(0, 12), text, Align.CENTER));
        choices.add(label(at.moved(7, -9), text, Align.LEFT));
        choices.add(label(at.moved(0, -12), text, Align.CENTER));
      }
      // A short arrow between neighbours has no room beside it, but has some below them.
      Point below = new Point(line.along(0.5).x(), layout.place(reader).bottom() + 9);
      choices.add(label(below, text, Align.CENTER));
      choices.add(label(layout.place(reader).topMiddle().moved(8, -9), text, Align.LEFT));
    }
    labels.request(
        sketch.tip(label + "\n" + Glossary.explain("correlated")), key + "/label", choices);
  }

  /**
   * The source, and then each card that its columns pass up through before the reader's branch
   * joins. An arrow that would pass behind a box seems to start there, so it aims at one of these.
   */
  private List<Card> carriers(Card source, Card reader) {
    List<Card> carriers = layout.pathUpFrom(source);
    carriers.removeAll(layout.pathUpFrom(reader));
    return carriers.isEmpty() ? List.of(source) : carriers;
  }

  private static Text label(Point at, String text, Align align) {
    return new Text(at, text, TreeDrawing.LABEL, Ink.CORRELATED, align);
  }

  /** The ways from one box to another, the most graceful first. */
  private List<Line> routes(Rect reader, Card sourceCard) {
    Rect source = layout.place(sourceCard).inset(-2, -2);
    List<Line> routes = new ArrayList<>();
    if (source.bottom() + 14 < reader.centerY()) {
      // The middle of the underside is taken if an edge leaves from it.
      double aside = sourceCard.children.isEmpty() ? 0 : source.width() / 3;
      for (double offset : new double[] {aside, source.width() / 3, -source.width() / 3}) {
        Point end = source.bottomMiddle().moved(offset, 0);
        Point start = end.x() < reader.centerX() ? reader.leftMiddle() : reader.rightMiddle();
        if (Math.abs(end.x() - reader.centerX()) > reader.width() / 2 + 8) {
          Point corner = new Point(end.x(), start.y());
          Point pull = start.towards(corner, 0.75);
          routes.add(Line.curve(Ink.CORRELATED, start, pull, end.towards(corner, 0.75), end));
        }
      }
    }
    boolean toLeft = source.centerX() < reader.centerX();
    Point start = toLeft ? reader.leftMiddle() : reader.rightMiddle();
    Point end = toLeft ? source.rightMiddle() : source.leftMiddle();
    if (reader.y() < end.y() && end.y() < reader.bottom()) {
      start = new Point(start.x(), end.y());
    }
    // An S that is much taller than it is wide looks like a kink.
    double gap = toLeft ? start.x() - end.x() : end.x() - start.x();
    if (gap > 8 + Math.abs(end.y() - start.y()) / 3) {
      routes.add(Line.across(Ink.CORRELATED, start, end));
    }
    return routes;
  }

  /** Round the left, round the right, and along the gap between two levels. */
  private List<Line> detours(Rect reader, Card sourceCard) {
    Rect source = layout.place(sourceCard).inset(-2, -2);
    Rect around = reader.union(source).inset(-36, 0);
    List<Line> detours = new ArrayList<>();
    detours.add(bow(reader.leftMiddle(), source.leftMiddle(), Math.max(1, around.x())));
    double right = Math.min(sketch.area().right() - 1, around.right());
    detours.add(bow(reader.rightMiddle(), source.rightMiddle(), right));
    if (source.bottom() < reader.y()) {
      double towards = Math.signum(source.centerX() - reader.centerX());
      Point start = reader.topMiddle().moved(towards * reader.width() / 3, 0);
      Point end = source.bottomMiddle().moved(-towards * source.width() / 4, 0);
      Point pull = new Point(start.x(), Math.max(end.y(), start.y() - 12));
      Point push = new Point(end.x() - towards * 30, start.y());
      detours.add(Line.curve(Ink.CORRELATED, start, pull, push, end));
    }
    return detours;
  }

  private static Line bow(Point start, Point end, double x) {
    return Line.curve(Ink.CORRELATED, start, new Point(x, start.y()), new Point(x, end.y()), end);
  }

  private long hiddenSamples(Line route) {
    return route.samples().stream()
        .filter(point -> layout.places().values().stream().anyMatch(box -> covers(box, point)))
        .count();
  }

  private static boolean covers(Rect area, Point point) {
    return area.contains(Rect.between(point, point));
  }
}
