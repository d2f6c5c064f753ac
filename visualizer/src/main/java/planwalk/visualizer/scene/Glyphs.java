package planwalk.visualizer.scene;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The width and outline of each character. Text is set glyph by glyph, with no kerning and no
 * ligatures, as JavaFX sets it. So one measurement holds for every painter.
 */
public final class Glyphs {
  /** The font size at which glyphs are given. */
  public static final int EM = 1000;

  private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
  private static final Font SYSTEM = new Font(Font.DIALOG, Font.PLAIN, EM);
  private static final Map<Face, Font> FONTS = new ConcurrentHashMap<>();
  private static final Map<Key, Glyph> GLYPHS = new ConcurrentHashMap<>();

  /** One character, drawn from the origin on its baseline. */
  public record Glyph(double advance, java.awt.Shape outline) {}

  private record Key(Face face, int codePoint) {}

  /** By face and code, the ASCII glyphs met so far. Threads that race store the same glyph. */
  private static final @Nullable Glyph[][] ASCII = new Glyph[Face.values().length][128];

  private Glyphs() {}

  @SuppressWarnings("EnumOrdinal") // The table lives no longer than the process.
  public static Glyph of(Face face, int codePoint) {
    @Nullable Glyph[] ascii = ASCII[face.ordinal()];
    Glyph glyph = codePoint < ascii.length ? ascii[codePoint] : null;
    if (glyph == null) {
      glyph = GLYPHS.computeIfAbsent(new Key(face, codePoint), Glyphs::draw);
      if (codePoint < ascii.length) {
        ascii[codePoint] = glyph;
      }
    }
    return glyph;
  }

  private static Glyph draw(Key key) {
    // Users' data may be in any script, and the bundled fonts hold only some.
    Font font =
        Stream.of(key.face(), Face.MONO, Face.REGULAR)
            .map(face -> FONTS.computeIfAbsent(face, Glyphs::load))
            .filter(bundled -> bundled.canDisplay(key.codePoint()))
            .findFirst()
            .orElse(SYSTEM);
    GlyphVector glyph = font.createGlyphVector(UNHINTED, Character.toString(key.codePoint()));
    return new Glyph(glyph.getLogicalBounds().getWidth(), glyph.getOutline());
  }

  private static Font load(Face face) {
    try (InputStream file = face.open()) {
      return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont((float) EM);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("cannot load the bundled font " + face, e);
    }
  }
}
