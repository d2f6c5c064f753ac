package planwalk.visualizer.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The scenes between two scenes, which is all the animation there is. A shape that is in both moves
 * and changes colour. Any other fades in or out, or travels from or to its origin if the later
 * scene has that.
 */
public final class Tween {
  private final Scene from;
  private final Scene to;
  private final Map<String, Shape> before;
  private final Map<String, Shape> after;

  public Tween(Scene from, Scene to) {
    this.from = from;
    this.to = to;
    this.before = byKey(from);
    this.after = byKey(to);
  }

  /** The scene at {@code t}, which runs from 0 to 1. */
  public Scene at(double t) {
    if (t <= 0 || t >= 1) {
      return t <= 0 ? from : to;
    }
    // A leaving shape stays just above the survivor that it was above, so no panel hides it.
    List<Shape> shapes = new ArrayList<>();
    Map<String, List<Shape>> leavingAbove = new HashMap<>();
    List<Shape> leaving = shapes;
    for (Shape shape : from.shapes()) {
      if (after.containsKey(shape.key())) {
        leaving = new ArrayList<>();
        leavingAbove.put(shape.key(), leaving);
      } else {
        leaving.add(arriving(shape, 1 - t));
      }
    }
    for (Shape shape : to.shapes()) {
      Shape earlier = before.get(shape.key());
      shapes.add(earlier == null ? arriving(shape, t) : changing(earlier, shape, t));
      shapes.addAll(leavingAbove.getOrDefault(shape.key(), List.of()));
    }
    return new Scene(to.width(), to.height(), shapes, to.wholeWidth(), to.wholeHeight());
  }

  /** A shape that is in one scene only, when it is {@code t} of the way to being there. */
  private Shape arriving(Shape shape, double t) {
    Shape origin = shape.origin() == null ? null : after.get(shape.origin());
    if (origin == null) {
      return shape.showing(shape.figure(), shape.opacity() * t * t);
    }
    Point home = shape.figure().bounds().center();
    Point now = origin.figure().bounds().center().towards(home, t);
    Figure moved = shape.figure().moved(now.x() - home.x(), now.y() - home.y());
    return shape.showing(moved, shape.opacity() * Math.min(1, 5 * t));
  }

  private static Shape changing(Shape a, Shape b, double t) {
    if (a.equals(b)) {
      return b;
    }
    return b.showing(mix(a.figure(), b.figure(), t), mix(a.opacity(), b.opacity(), t));
  }

  private static Figure mix(Figure a, Figure b, double t) {
    Figure nearer = t < 0.5 ? a : b;
    return switch (b) {
      case Box end -> a instanceof Box start ? mix(start, end, t) : nearer;
      case Text end -> a instanceof Text start ? mix(start, end, t) : nearer;
      case Line end -> a instanceof Line start ? mix(start, end, t) : nearer;
    };
  }

  private static Box mix(Box a, Box b, double t) {
    Rect p = a.bounds();
    Rect q = b.bounds();
    return new Box(
        new Rect(
            mix(p.x(), q.x(), t),
            mix(p.y(), q.y(), t),
            mix(p.width(), q.width(), t),
            mix(p.height(), q.height(), t)),
        mix(a.corner(), b.corner(), t),
        mix(a.fill(), b.fill(), t),
        mix(a.stroke(), b.stroke(), t),
        mix(a.strokeWidth(), b.strokeWidth(), t),
        b.isDashed());
  }

  private static Text mix(Text a, Text b, double t) {
    Text nearer = t < 0.5 ? a : b;
    return new Text(
        a.anchor().towards(b.anchor(), t),
        nearer.text(),
        nearer.style(),
        mix(a.colour(), b.colour(), t),
        nearer.align());
  }

  private static Line mix(Line a, Line b, double t) {
    if (a.points().size() != b.points().size() || a.isCurved() != b.isCurved()) {
      return t < 0.5 ? a : b;
    }
    return new Line(
        IntStream.range(0, b.points().size())
            .mapToObj(i -> a.points().get(i).towards(b.points().get(i), t))
            .toList(),
        b.isCurved(),
        mix(a.colour(), b.colour(), t),
        mix(a.width(), b.width(), t),
        b.isDashed(),
        b.isArrow());
  }

  private static Colour mix(Colour a, Colour b, double t) {
    return a.equals(b) ? b : new Colour.Blend(a, b, t);
  }

  private static double mix(double a, double b, double t) {
    return a + (b - a) * t;
  }

  private static Map<String, Shape> byKey(Scene scene) {
    Map<String, Shape> shapes = new HashMap<>();
    scene.shapes().forEach(shape -> shapes.put(shape.key(), shape));
    return shapes;
  }
}
