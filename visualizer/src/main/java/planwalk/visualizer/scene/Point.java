package planwalk.visualizer.scene;

/** A place in a scene, in pixels from its top left corner. */
public record Point(double x, double y) {
  public Point moved(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The point that lies {@code fraction} of the way to {@code other}. */
  public Point towards(Point other, double fraction) {
    return moved((other.x - x) * fraction, (other.y - y) * fraction);
  }
}
