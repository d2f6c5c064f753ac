package planwalk.visualizer.story;

import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Figure;
import planwalk.visualizer.scene.Lens;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Text;

/**
 * A picture that spends a large room on larger type and not on wide margins, for the back row of a
 * lecture hall. It stays as it is if it would then have to leave something out.
 */
public record Enlarged(Picture picture) implements Picture {
  private static final double LEAST_WIDTH = 920;
  private static final double LEAST_HEIGHT = 560;
  private static final double LEAST_FACTOR = 1.2;
  private static final double MOST_FACTOR = 1.6;

  @Override
  public Scene at(double width, double height) {
    double factor = Math.min(Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT), MOST_FACTOR);
    if (factor < LEAST_FACTOR) {
      return picture.at(width, height);
    }
    Scene small = picture.at(Math.floor(width / factor), Math.floor(height / factor));
    if (small.isSummarised()) {
      return picture.at(width, height);
    }
    return new Scene(
        width,
        height,
        small.shapes().stream().map(it -> scaled(it, factor)).toList(),
        width,
        height);
  }

  @Override
  public Picture through(Lens lens) {
    return new Enlarged(picture.through(lens));
  }

  private static Shape scaled(Shape shape, double factor) {
    return shape.showing(scaled(shape.figure(), factor), shape.opacity());
  }

  private static Figure scaled(Figure figure, double factor) {
    return switch (figure) {
      case Box box ->
          new Box(
              scaled(box.bounds(), factor),
              box.radius() * factor,
              box.fill(),
              box.stroke(),
              box.strokeWidth() * factor,
              box.isDashed());
      case Text text ->
          new Text(
              scaled(text.anchor(), factor),
              text.text(),
              text.style().sized(text.style().size() * factor),
              text.colour(),
              text.align());
      case Line line ->
          new Line(
              line.points().stream().map(it -> scaled(it, factor)).toList(),
              line.isCurved(),
              line.colour(),
              line.width() * factor,
              line.isDashed(),
              line.isArrow());
    };
  }

  private static Rect scaled(Rect rect, double factor) {
    return new Rect(
        rect.x() * factor, rect.y() * factor, rect.width() * factor, rect.height() * factor);
  }

  private static Point scaled(Point point, double factor) {
    return new Point(point.x() * factor, point.y() * factor);
  }
}
