package planwalk.visualizer.scene;

import java.util.regex.Pattern;
import planwalk.planner.outline.Words;

/** One line of text. The anchor is level with the middle of its capitals. */
public record Text(Point anchor, String text, TextStyle style, Colour colour, Align align)
    implements Figure {
  /** The height of a capital in both bundled families, as a share of the font size. */
  private static final double CAP_HEIGHT = 0.73;

  /** Line breaks, and whatever else in a user's value has no glyph and no place in XML. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

  /** Wider than any screen. A value may be far longer, and is then slow to measure. */
  private static final int LONGEST = 2000;

  public Text {
    text = printable(text);
  }

  public static String printable(String text) {
    return UNPRINTABLE.matcher(Words.abridged(text, LONGEST)).replaceAll(" ");
  }

  public double baseline() {
    return anchor.y() + style.size() * CAP_HEIGHT / 2;
  }

  @Override
  public Rect bounds() {
    double width = style.width(text);
    double top = anchor.y() - style.size() / 2;
    return new Rect(align.start(anchor.x(), width), top, width, style.size());
  }

  @Override
  public Text moved(double dx, double dy) {
    return new Text(anchor.moved(dx, dy), text, style, colour, align);
  }
}
