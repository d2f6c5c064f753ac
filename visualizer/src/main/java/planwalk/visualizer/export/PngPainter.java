package planwalk.visualizer.export;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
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

/** Paints a scene with Java2D. */
public final class PngPainter {

  private final Graphics2D graphics;
  private final Theme theme;

  private PngPainter(Graphics2D graphics, Theme theme) {
    this.graphics = graphics;
    this.theme = theme;
  }

  public static byte[] paint(Scene scene, double scale, Theme theme) {
    int width = (int) Math.round(scene.width() * scale);
    int height = (int) Math.round(scene.height() * scale);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(new Color(theme.argb(Ink.SURFACE)));
    graphics.fillRect(0, 0, width, height);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(scale, scale);
    scene.shapes().forEach(new PngPainter(graphics, theme)::paint);
    graphics.dispose();

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private void paint(Shape shape) {
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) shape.opacity()));
    switch (shape.figure()) {
      case Box box -> paint(box);
      case Text text -> paint(text);
      case Line line -> {
        stroke(Paths.shaft(line), line.colour(), line.width(), line.isDashed());
        fill(Paths.head(line), line.colour());
      }
    }
  }

  private void paint(Box box) {
    Rect at = box.bounds();
    double arc = 2 * box.corner();
    var outline = new RoundRectangle2D.Double(at.x(), at.y(), at.width(), at.height(), arc, arc);
    fill(outline, box.fill());
    stroke(outline, box.stroke(), box.strokeWidth(), box.isDashed());
  }

  private void paint(Text text) {
    AffineTransform pen = AffineTransform.getTranslateInstance(text.bounds().x(), text.baseline());
    pen.scale(text.style().size() / Glyphs.EM, text.style().size() / Glyphs.EM);
    for (int codePoint : text.text().codePoints().toArray()) {
      Glyphs.Glyph glyph = Glyphs.of(text.style().face(), codePoint);
      fill(pen.createTransformedShape(glyph.outline()), text.colour());
      pen.translate(glyph.advance(), 0);
    }
  }

  private void fill(java.awt.Shape outline, Colour colour) {
    graphics.setColor(new Color(theme.argb(colour), true));
    graphics.fill(outline);
  }

  private void stroke(java.awt.Shape outline, Colour colour, double width, boolean isDashed) {
    float[] dashes = isDashed ? new float[] {(float) Line.DASH, (float) Line.DASH_GAP} : null;
    BasicStroke stroke =
        new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    fill(stroke.createStrokedShape(outline), colour);
  }
}
