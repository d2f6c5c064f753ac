package planwalk.visualizer.scene;

import java.io.InputStream;
import java.util.Objects;

/** The bundled fonts: Inter for words, JetBrains Mono for SQL and values. */
public enum Face {
  REGULAR("Inter-Regular.otf"),
  SEMIBOLD("Inter-SemiBold.otf"),
  BOLD("Inter-Bold.otf"),
  MONO("JetBrainsMono-Regular.ttf"),
  MONO_BOLD("JetBrainsMono-Bold.ttf");

  private final String file;

  Face(String file) {
    this.file = file;
  }

  /** The font file. The caller closes it. */
  public InputStream open() {
    return Objects.requireNonNull(Face.class.getResourceAsStream(file), file);
  }
}
