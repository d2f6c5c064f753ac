package planwalk.visualizer.scene;

import java.util.ArrayList;
import java.util.List;

/** A face and a size in pixels, and the measuring of text set in them. */
public record TextStyle(Face face, double size) {
  /** A region's name, written in capitals. */
  public static final TextStyle HEADING = new TextStyle(Face.SEMIBOLD, 11.5);

  public static final TextStyle SMALL = new TextStyle(Face.REGULAR, 12);
  public static final TextStyle BODY = new TextStyle(Face.REGULAR, 13);
  public static final TextStyle LABEL = new TextStyle(Face.SEMIBOLD, 13);
  public static final TextStyle CODE = new TextStyle(Face.MONO, 12);
  public static final TextStyle CODE_BOLD = new TextStyle(Face.MONO_BOLD, 12);

  private static final String ELLIPSIS = "…";

  public TextStyle sized(double newSize) {
    return new TextStyle(face, newSize);
  }

  public double width(String text) {
    double width = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      width += advance(text.codePointAt(at));
    }
    return width;
  }

  public double advance(int codePoint) {
    return Glyphs.of(face, codePoint).advance() * size / Glyphs.EM;
  }

  /** The text, cut short with an ellipsis if it is wider than {@code room}. */
  public String fit(String text, double room) {
    if (prefixWithin(text, room) == text.length()) {
      return text;
    }
    double left = room - width(ELLIPSIS);
    return left < 0 ? "" : text.substring(0, prefixWithin(text, left)).stripTrailing() + ELLIPSIS;
  }

  /**
   * The text broken at spaces into at most {@code maxLines} lines, the last cut short if need be.
   */
  public List<String> wrap(String text, double room, int maxLines) {
    List<String> lines = new ArrayList<>();
    String rest = text;
    while (lines.size() < maxLines - 1) {
      int end = prefixWithin(rest, room);
      int space = rest.lastIndexOf(' ', end);
      if (end == rest.length() || space <= 0) {
        break;
      }
      lines.add(rest.substring(0, space));
      rest = rest.substring(space + 1);
    }
    lines.add(fit(rest, room));
    return lines;
  }

  private int prefixWithin(String text, double room) {
    // The slack lets text fit a room that was computed from its own width.
    double left = room + 0.01;
    int end = 0;
    while (end < text.length()) {
      int codePoint = text.codePointAt(end);
      left -= advance(codePoint);
      if (left < 0) {
        break;
      }
      end += Character.charCount(codePoint);
    }
    return end;
  }
}
