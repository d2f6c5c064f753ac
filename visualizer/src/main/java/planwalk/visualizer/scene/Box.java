package planwalk.visualizer.scene;

/** A rectangle with round corners. */
public record Box(
    Rect bounds, double radius, Colour fill, Colour stroke, double strokeWidth, boolean isDashed)
    implements Figure {
  private static final double USUAL_RADIUS = 6;

  public static Box of(Rect bounds, Colour fill, Colour stroke) {
    return new Box(bounds, USUAL_RADIUS, fill, stroke, 1, false);
  }

  /** The corners' radius as painted: no more than makes a pill. */
  public double corner() {
    return Math.min(radius, Math.min(bounds.width(), bounds.height()) / 2);
  }

  public Box rounded(double newRadius) {
    return new Box(bounds, newRadius, fill, stroke, strokeWidth, isDashed);
  }

  public Box thick(double width) {
    return new Box(bounds, radius, fill, stroke, width, isDashed);
  }

  public Box dashed() {
    return new Box(bounds, radius, fill, stroke, strokeWidth, true);
  }

  @Override
  public Box moved(double dx, double dy) {
    return new Box(bounds.moved(dx, dy), radius, fill, stroke, strokeWidth, isDashed);
  }
}
