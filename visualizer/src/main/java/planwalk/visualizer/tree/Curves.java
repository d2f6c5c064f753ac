package planwalk.visualizer.tree;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;

/** Points on a Bézier curve, to find out what it runs into. */
final class Curves {
  private static final int SAMPLES = 40;

  private Curves() {}

  /** Points all along the curve, without its two ends. */
  static List<Point> samples(Line curve) {
    return IntStream.range(1, SAMPLES).mapToObj(i -> along(curve, (double) i / SAMPLES)).toList();
  }

  /** De Casteljau's construction. */
  static Point along(Line curve, double fraction) {
    Point[] points = curve.points().toArray(Point[]::new);
    for (int count = points.length - 1; count > 0; count--) {
      for (int i = 0; i < count; i++) {
        points[i] = points[i].towards(points[i + 1], fraction);
      }
    }
    return points[0];
  }
}
