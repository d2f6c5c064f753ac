package planwalk.visualizer.export;

import java.awt.geom.Path2D;
import java.util.List;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Point;

/** A line's parts as Java2D paths, which the PNG painter fills and the SVG painter spells out. */
final class Paths {
  private Paths() {}

  static Path2D shaft(Line line) {
    List<Point> points = line.shaft();
    if (!line.isCurved()) {
      return through(points);
    }
    Path2D path = through(points.subList(0, 1));
    Point pull = points.get(1);
    Point push = points.get(2);
    path.curveTo(pull.x(), pull.y(), push.x(), push.y(), points.get(3).x(), points.get(3).y());
    return path;
  }

  static Path2D head(Line line) {
    return through(line.head());
  }

  private static Path2D through(List<Point> points) {
    Path2D path = new Path2D.Double();
    for (Point point : points) {
      if (path.getCurrentPoint() == null) {
        path.moveTo(point.x(), point.y());
      } else {
        path.lineTo(point.x(), point.y());
      }
    }
    return path;
  }
}
