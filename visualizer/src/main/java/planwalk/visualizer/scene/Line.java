package planwalk.visualizer.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stroke, which may end in an arrow's head.
 *
 * @param points its corners or, if it is curved, the four points of one cubic Bézier curve
 */
public record Line(
    List<Point> points,
    boolean isCurved,
    Colour colour,
    double width,
    boolean isDashed,
    boolean isArrow)
    implements Figure {
  /** The lengths of a dash and of the gap after it, for lines and boxes alike. */
  public static final double DASH = 5;

  public static final double DASH_GAP = 4;

  private static final double USUAL_WIDTH = 1.5;
  private static final int SAMPLES = 40;

  public static Line through(Colour colour, Point... points) {
    return through(colour, List.of(points));
  }

  public static Line through(Colour colour, List<Point> points) {
    return new Line(List.copyOf(points), false, colour, USUAL_WIDTH, false, false);
  }

  /** A thin level line, such as parts the rows of a table. */
  public static Line rule(Colour colour, Point left, double length) {
    return through(colour, left, left.moved(length, 0)).thick(1);
  }

  public static Line curve(Colour colour, Point from, Point pull, Point push, Point to) {
    return new Line(List.of(from, pull, push, to), true, colour, USUAL_WIDTH, false, false);
  }

  /** An S that leaves and arrives level. */
  public static Line across(Colour colour, Point from, Point to) {
    double half = (to.x() - from.x()) / 2;
    return curve(colour, from, from.moved(half, 0), to.moved(-half, 0), to);
  }

  /** An S that leaves and arrives upright. */
  public static Line down(Colour colour, Point from, Point to) {
    double half = (to.y() - from.y()) / 2;
    return curve(colour, from, from.moved(0, half), to.moved(0, -half), to);
  }

  public Line thick(double newWidth) {
    return new Line(points, isCurved, colour, newWidth, isDashed, isArrow);
  }

  public Line dashed() {
    return new Line(points, isCurved, colour, width, true, isArrow);
  }

  public Line arrow() {
    return new Line(points, isCurved, colour, width, isDashed, true);
  }

  /**
   * The point that lies {@code fraction} of the way along a curve, by de Casteljau's construction.
   */
  public Point along(double fraction) {
    Point[] controls = points.toArray(Point[]::new);
    for (int count = controls.length - 1; count > 0; count--) {
      for (int i = 0; i < count; i++) {
        controls[i] = controls[i].towards(controls[i + 1], fraction);
      }
    }
    return controls[0];
  }

  /** Points all along a curve, without its two ends, to find out what it runs into. */
  public List<Point> samples() {
    return IntStream.range(1, SAMPLES).mapToObj(i -> along((double) i / SAMPLES)).toList();
  }

  /** The points to stroke. An arrow's stop inside its head, so that the tip stays sharp. */
  public List<Point> shaft() {
    if (!isArrow) {
      return points;
    }
    List<Point> shaft = new ArrayList<>(points);
    shaft.set(points.size() - 1, behindTip(headLength() - 1));
    return shaft;
  }

  /** The three corners of the arrow's head, or none. */
  public List<Point> head() {
    if (!isArrow) {
      return List.of();
    }
    Point tip = points.getLast();
    Point base = behindTip(headLength());
    double dx = (tip.y() - base.y()) / 2;
    double dy = (base.x() - tip.x()) / 2;
    return List.of(tip, base.moved(dx, dy), base.moved(-dx, -dy));
  }

  private double headLength() {
    return 4 + 2.5 * width;
  }

  private Point behindTip(double distance) {
    Point tip = points.getLast();
    for (Point earlier : points.reversed()) {
      if (tip.distanceTo(earlier) > 0) {
        return tip.towards(earlier, distance / tip.distanceTo(earlier));
      }
    }
    return tip;
  }

  @Override
  public Rect bounds() {
    return points.stream().map(p -> Rect.between(p, p)).reduce(Rect::union).orElseThrow();
  }

  @Override
  public Line moved(double dx, double dy) {
    List<Point> moved = points.stream().map(point -> point.moved(dx, dy)).toList();
    return new Line(moved, isCurved, colour, width, isDashed, isArrow);
  }
}
