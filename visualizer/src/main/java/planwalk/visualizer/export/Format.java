package planwalk.visualizer.export;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a walk can be exported to. */
public enum Format {
  SVG("svg"),
  PNG("png"),
  HTML("html"),
  MERMAID("mmd"),
  LATEX("tex"),
  CSV("csv"),
  WALK("planwalk");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  /** The format that a file's name asks for. */
  public static Optional<Format> of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(it -> name.endsWith("." + it.extension)).findFirst();
  }

  public String extension() {
    return extension;
  }

  public boolean isPicture() {
    return this == SVG || this == PNG;
  }
}
