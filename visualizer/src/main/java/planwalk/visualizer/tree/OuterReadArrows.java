package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.planner.outline.Outline.OuterRead;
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
  private static final int SAMPLES = 40;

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
      for (Card source : layout.places().keySet()) {
        List<OuterRead> reads =
            reader.node().outerReads().stream()
                .filter(read -> source.nodes.stream().anyMatch(node -> node.id() == read.source()))
                .toList();
        if (!reads.isEmpty()) {
          arrow(reader, source, "reads " + Text.printable(columns(reads)));
        }
      }
    }
  }

  private void arrow(Card reader, Card source, String label) {
    Line line =
        routes(layout.place(reader), source).stream()
            .min(Comparator.comparingLong(this::hiddenSamples))
            .orElseThrow();
    String key = reader.key + "/reads/" + source.key;
    sketch.add(key, line.dashed().arrow());

    List<Text> choices = new ArrayList<>();
    for (String text : List.of(label, TreeDrawing.LABEL.fit(label, 90))) {
      for (double fraction : LABEL_PLACES) {
        Point at = along(line, fraction);
        choices.add(label(at.moved(-8, 11), text, Align.RIGHT));
        choices.add(label(at.moved(0, 12), text, Align.CENTER));
        choices.add(label(at.moved(7, -9), text, Align.LEFT));
        choices.add(label(at.moved(0, -12), text, Align.CENTER));
      }
      // A short arrow between neighbours has no room beside it, but has some below them.
      Point below = new Point(along(line, 0.5).x(), layout.place(reader).bottom() + 9);
      choices.add(label(below, text, Align.CENTER));
    }
    choices.removeIf(
        text -> samples(line).stream().anyMatch(p -> covers(text.bounds().inset(-4, -2), p)));
    labels.place(sketch.tip(Glossary.explain("correlated")), key + "/label", choices);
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
    if (source.right() + 8 < reader.x()) {
      routes.add(Line.across(Ink.CORRELATED, reader.leftMiddle(), source.rightMiddle()));
    }
    if (reader.right() + 8 < source.x()) {
      routes.add(Line.across(Ink.CORRELATED, reader.rightMiddle(), source.leftMiddle()));
    }
    double left = Math.max(1, Math.min(reader.x(), source.x()) - 36);
    routes.add(bow(reader.leftMiddle(), source.leftMiddle(), left));
    double right =
        Math.min(sketch.area().right() - 1, Math.max(reader.right(), source.right()) + 36);
    routes.add(bow(reader.rightMiddle(), source.rightMiddle(), right));
    return routes;
  }

  private static Line bow(Point start, Point end, double x) {
    return Line.curve(Ink.CORRELATED, start, new Point(x, start.y()), new Point(x, end.y()), end);
  }

  private long hiddenSamples(Line route) {
    return samples(route).stream()
        .filter(point -> layout.places().values().stream().anyMatch(box -> covers(box, point)))
        .count();
  }

  private static boolean covers(Rect area, Point point) {
    return area.contains(Rect.between(point, point));
  }

  private static List<Point> samples(Line curve) {
    return IntStream.range(1, SAMPLES).mapToObj(i -> along(curve, (double) i / SAMPLES)).toList();
  }

  /** De Casteljau's construction. */
  private static Point along(Line curve, double fraction) {
    Point[] points = curve.points().toArray(Point[]::new);
    for (int count = points.length - 1; count > 0; count--) {
      for (int i = 0; i < count; i++) {
        points[i] = points[i].towards(points[i + 1], fraction);
      }
    }
    return points[0];
  }
}
