package planwalk.visualizer.scene;

/** An upright rectangle, by its top left corner and its size. */
public record Rect(double x, double y, double width, double height) {
  public static Rect between(Point a, Point b) {
    return new Rect(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.abs(a.x() - b.x()),
        Math.abs(a.y() - b.y()));
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centerX() {
    return x + width / 2;
  }

  public double centerY() {
    return y + height / 2;
  }

  public Point center() {
    return new Point(centerX(), centerY());
  }

  public Point topMiddle() {
    return new Point(centerX(), y);
  }

  public Point bottomMiddle() {
    return new Point(centerX(), bottom());
  }

  public Point leftMiddle() {
    return new Point(x, centerY());
  }

  public Point rightMiddle() {
    return new Point(right(), centerY());
  }

  public Rect moved(double dx, double dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  /** Smaller by these margins on each side, or larger if they are negative. */
  public Rect inset(double dx, double dy) {
    return new Rect(x + dx, y + dy, width - 2 * dx, height - 2 * dy);
  }

  /** The part that begins this far from the left edge, and is this wide. */
  public Rect column(double offset, double across) {
    return new Rect(x + offset, y, across, height);
  }

  /** The part that begins this far from the top edge, and is this high. */
  public Rect row(double offset, double down) {
    return new Rect(x, y + offset, width, down);
  }

  /** A band of this height around the middle. */
  public Rect band(double down) {
    return row((height - down) / 2, down);
  }

  /** What is left without this much of its left side. */
  public Rect after(double dx) {
    return column(dx, width - dx);
  }

  /** What is left without this much of its top. */
  public Rect below(double dy) {
    return row(dy, height - dy);
  }

  public Rect union(Rect other) {
    return between(
        new Point(Math.min(x, other.x), Math.min(y, other.y)),
        new Point(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
  }

  public boolean overlaps(Rect other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  public boolean contains(Rect other) {
    return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
  }
}
