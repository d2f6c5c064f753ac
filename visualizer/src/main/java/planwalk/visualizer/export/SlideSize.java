package planwalk.visualizer.export;

/** An exported slide's size in pixels. A large slide is the same picture magnified. */
public record SlideSize(int width, int height) {
  private static final int MIN_WIDTH = 1280;
  private static final int MIN_HEIGHT = 720;
  private static final int MAX_SIDE = 7680;

  /** The size that a slide is designed at. */
  private static final double NATURAL_WIDTH = 1440;

  private static final double NATURAL_HEIGHT = 810;

  public static final SlideSize DEFAULT = new SlideSize(1920, 1080);

  /**
   * Checks that the slide could be read, and painted.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public SlideSize {
    if (width < MIN_WIDTH || height < MIN_HEIGHT || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "a slide's size must be from %dx%d to %dx%d, not %dx%d"
              .formatted(MIN_WIDTH, MIN_HEIGHT, MAX_SIDE, MAX_SIDE, width, height));
    }
  }

  /** Never below 1, which would make the smallest text too small. */
  double scale() {
    return Math.max(1, Math.min(width / NATURAL_WIDTH, height / NATURAL_HEIGHT));
  }
}
