package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.file.FileErrors;
import planwalk.visualizer.export.Format;

/** The options of {@code export} that say what kind of thing it makes, and where that goes. */
final class Destination {
  private static final String ENDINGS = ".svg or .png, or in .html, .mmd, .tex, .csv or .planwalk";

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "The file to write. Its name ends in " + ENDINGS + ".")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "Without -o: print svg, html, mermaid, latex or csv, or copy it.")
  private @Nullable Format format;

  @Option(names = "--copy", description = "Put it on the clipboard, by default as a PNG picture.")
  private boolean copies;

  /** Some writing of files. */
  interface Work {
    void run() throws IOException;
  }

  void check(Terminal terminal) {
    if (file != null && (format != null || copies)) {
      throw new WrongCall(
          "-o takes its format from the file's name, and takes no --format or --copy");
    }
    if (format == Format.WALK) {
      throw new WrongCall("a walk is saved in a file, such as -o x.planwalk");
    }
    if (file == null && !copies && (format == null || format == Format.PNG)) {
      throw new WrongCall("say where the export goes: -o FILE, or --copy");
    }
    if (copies && !terminal.hasDisplay()) {
      throw new WrongCall("there is no display, and so no clipboard: use -o FILE");
    }
  }

  Format format() {
    if (file == null) {
      return format == null ? Format.PNG : format;
    }
    return Format.of(file)
        .orElseThrow(() -> new WrongCall(file + ": the name must end in " + ENDINGS));
  }

  /** For what can go nowhere but into files. */
  Path file() {
    if (file == null) {
      throw new WrongCall("numbered frames need a name, such as -o slide.png");
    }
    return file;
  }

  /** Comes before anything is drawn, as Java2D decides only once whether to use the display. */
  void prepare() {
    System.setProperty("java.awt.headless", String.valueOf(!copies));
  }

  void write(Terminal terminal, AtomicFile.Content content) throws IOException {
    if (file != null) {
      writing(() -> AtomicFile.write(file(), content));
      return;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    content.writeTo(bytes);
    if (!copies) {
      terminal.out().write(bytes.toString(UTF_8));
    } else if (format() == Format.PNG) {
      SystemClipboard.putPicture(bytes.toByteArray(), terminal);
    } else {
      SystemClipboard.putText(bytes.toString(UTF_8), terminal);
    }
  }

  void writing(Work work) {
    try {
      work.run();
    } catch (IOException e) {
      throw new WrongCall("could not write " + file + ": " + FileErrors.reason(e));
    }
  }
}
