package planwalk.visualizer.run.parts;

import planwalk.visualizer.scene.Point;

/** A rectangle in a {@link Sheet}'s units, with the cuts that a layout makes in one. */
public record Area(double x, double y, double width, double height) {
  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double midX() {
    return x + width / 2;
  }

  public double midY() {
    return y + height / 2;
  }

  public Point leftMiddle() {
    return new Point(x, midY());
  }

  public Point rightMiddle() {
    return new Point(right(), midY());
  }

  public Point topMiddle() {
    return new Point(midX(), y);
  }

  public Point bottomMiddle() {
    return new Point(midX(), bottom());
  }

  public Area inset(double sides, double ends) {
    return new Area(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
  }

  /** The part that begins this far from the left edge, and is this wide. */
  public Area column(double offset, double across) {
    return new Area(x + offset, y, across, height);
  }

  /** The part that begins this far from the top edge, and is this high. */
  public Area row(double offset, double down) {
    return new Area(x, y + offset, width, down);
  }

  public Area after(double offset) {
    return column(offset, width - offset);
  }

  public Area below(double offset) {
    return row(offset, height - offset);
  }

  /** A band of this height around the middle. */
  public Area band(double down) {
    return row((height - down) / 2, down);
  }
}
