package planwalk.visualizer.scene;

/** Which part of a text lies at its anchor. */
public enum Align {
  LEFT,
  CENTER,
  RIGHT;

  /** Where something this wide starts when it is anchored at {@code x}. */
  public double start(double x, double width) {
    return switch (this) {
      case LEFT -> x;
      case CENTER -> x - width / 2;
      case RIGHT -> x - width;
    };
  }
}
