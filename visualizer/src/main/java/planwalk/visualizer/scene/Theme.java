package planwalk.visualizer.scene;

/** Gives each colour role its value. */
public enum Theme {
  LIGHT,
  DARK;

  private static final int OPAQUE = 0xFF000000;

  /** The colour as {@code 0xAARRGGBB}. */
  public int argb(Colour colour) {
    return switch (colour) {
      case Ink.NONE -> 0;
      case Ink ink -> OPAQUE | (this == LIGHT ? ink.light : ink.dark);
      case Colour.Blend(Colour from, Colour to, double fraction) ->
          blend(argb(from), argb(to), fraction);
    };
  }

  /** The colour as {@code #rrggbb}, for CSS and SVG. */
  public String hex(Colour colour) {
    return "#%06x".formatted(argb(colour) & ~OPAQUE);
  }

  /** WCAG's contrast ratio, from 1 for equal colours to 21 for black on white. */
  public double contrast(Colour one, Colour other) {
    double ratio = (luminance(argb(one)) + 0.05) / (luminance(argb(other)) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double value = (channel & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }

  private static int blend(int from, int to, double fraction) {
    // A fade from nothing keeps its hue, where mixing would pass through grey.
    int start = from == 0 ? to & ~OPAQUE : from;
    int end = to == 0 ? from & ~OPAQUE : to;
    int mixed = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int a = (start >>> shift) & 0xFF;
      int b = (end >>> shift) & 0xFF;
      mixed |= (int) Math.round(a + (b - a) * fraction) << shift;
    }
    return mixed;
  }
}
