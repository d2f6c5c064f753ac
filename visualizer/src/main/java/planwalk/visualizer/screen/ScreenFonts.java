package planwalk.visualizer.screen;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.text.Font;
import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.TextStyle;

/** The bundled fonts as JavaFX fonts. */
public final class ScreenFonts {
  private static final Map<Face, Font> LOADED = new EnumMap<>(Face.class);

  private ScreenFonts() {}

  /** Lets CSS name the families "Inter", "Inter Semi Bold" and "JetBrains Mono". */
  public static void load() {
    for (Face face : Face.values()) {
      LOADED.computeIfAbsent(face, ScreenFonts::read);
    }
  }

  public static Font of(TextStyle style) {
    return new Font(
        LOADED.computeIfAbsent(style.face(), ScreenFonts::read).getName(), style.size());
  }

  private static Font read(Face face) {
    try (InputStream file = face.open()) {
      return Objects.requireNonNull(Font.loadFont(file, 12), "cannot load the font " + face);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
