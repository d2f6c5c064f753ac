package planwalk.visualizer.export;

import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Colour;
import planwalk.visualizer.scene.Glyphs;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Theme;

/**
 * Writes a scene as SVG that refers to nothing outside itself.
 *
 * <p>Slide and drawing programs ignore embedded fonts, so letters are drawn as outlines, each
 * defined once. An invisible copy of each text lies over them, to be searched, selected and read
 * aloud.
 */
final class SvgPainter {
  private final Theme theme;
  private final StringBuilder body = new StringBuilder();
  private final Map<String, String> glyphPaths = new LinkedHashMap<>();

  SvgPainter(Theme theme) {
    this.theme = theme;
  }

  String paint(Scene scene, double scale, String title) {
    scene.shapes().forEach(this::paint);
    StringBuilder definitions = new StringBuilder();
    glyphPaths.forEach(
        (id, path) -> definitions.append("<path id=\"" + id + "\" d=\"" + path + "\"/>\n"));
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
        width="%s" height="%s" viewBox="0 0 %s %s" font-family="sans-serif" \
        stroke-linejoin="round">
        <title>%s</title>
        <defs>
        %s</defs>
        %s</svg>
        """
        .formatted(
            number(scene.width() * scale),
            number(scene.height() * scale),
            number(scene.width()),
            number(scene.height()),
            escaped(title),
            definitions,
            body);
  }

  private void paint(Shape shape) {
    body.append(shape.opacity() < 1 ? "<g opacity=\"" + number(shape.opacity()) + "\">" : "<g>");
    if (shape.tooltip() != null) {
      body.append("<title>").append(escaped(shape.tooltip())).append("</title>");
    }
    switch (shape.figure()) {
      case Box box -> paint(box);
      case Text text -> paint(text);
      case Line line -> paint(line);
    }
    body.append("</g>\n");
  }

  private void paint(Box box) {
    Rect at = box.bounds();
    body.append("<rect");
    attribute("x", at.x());
    attribute("y", at.y());
    attribute("width", at.width());
    attribute("height", at.height());
    attribute("rx", box.corner());
    attribute("fill", colour(box.fill()));
    stroke(box.stroke(), box.strokeWidth(), box.isDashed());
    body.append("/>");
  }

  private void paint(Line line) {
    body.append("<path");
    attribute("d", pathData(Paths.shaft(line)));
    attribute("fill", "none");
    stroke(line.colour(), line.width(), line.isDashed());
    body.append("/>");
    if (line.isArrow()) {
      body.append("<path");
      attribute("d", pathData(Paths.head(line)));
      attribute("fill", colour(line.colour()));
      body.append("/>");
    }
  }

  private void paint(Text text) {
    Rect at = text.bounds();
    String scale =
        BigDecimal.valueOf(text.style().size())
            .divide(BigDecimal.valueOf(Glyphs.EM))
            .toPlainString();
    body.append("<g");
    attribute("fill", colour(text.colour()));
    attribute(
        "transform",
        "translate(%s %s) scale(%s)".formatted(number(at.x()), number(text.baseline()), scale));
    body.append('>');
    double x = 0;
    for (int codePoint : text.text().codePoints().toArray()) {
      Glyphs.Glyph glyph = Glyphs.of(text.style().face(), codePoint);
      if (codePoint != ' ') {
        String id = text.style().face() + "-" + codePoint;
        glyphPaths.computeIfAbsent(id, _ -> pathData(glyph.outline()));
        body.append("<use xlink:href=\"#" + id + "\" x=\"" + Math.round(x) + "\"/>");
      }
      x += glyph.advance();
    }
    body.append("</g><text xml:space=\"preserve\" fill-opacity=\"0\"");
    attribute("x", at.x());
    attribute("y", text.baseline());
    attribute("font-size", text.style().size());
    attribute("textLength", at.width());
    body.append('>').append(escaped(text.text())).append("</text>");
  }

  private void stroke(Colour colour, double width, boolean isDashed) {
    attribute("stroke", colour(colour));
    attribute("stroke-width", width);
    if (isDashed) {
      attribute("stroke-dasharray", number(Line.DASH) + " " + number(Line.DASH_GAP));
    }
  }

  private void attribute(String name, double value) {
    attribute(name, number(value));
  }

  private void attribute(String name, String value) {
    body.append(' ').append(name).append("=\"").append(value).append('"');
  }

  private String colour(Colour colour) {
    return colour == Ink.NONE ? "none" : theme.hex(colour);
  }

  static String pathData(java.awt.Shape path) {
    StringBuilder data = new StringBuilder();
    double[] coordinates = new double[6];
    for (PathIterator parts = path.getPathIterator(null); !parts.isDone(); parts.next()) {
      // Java2D numbers its segments in this order: move, line, quadratic, cubic, close.
      int segment = parts.currentSegment(coordinates);
      data.append("MLQCZ".charAt(segment));
      int points = segment == PathIterator.SEG_CLOSE ? 0 : Math.max(1, segment);
      for (int i = 0; i < 2 * points; i++) {
        data.append(i == 0 ? "" : " ").append(number(coordinates[i]));
      }
    }
    return data.toString();
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The user's words go only between tags, never into an attribute. */
  private static String escaped(String text) {
    return String.join("\n", text.lines().map(Text::printable).toList())
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
