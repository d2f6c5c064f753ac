package planwalk.app.window.data;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import planwalk.datasets.input.Input;
import planwalk.datasets.script.SqlScript;

/** Tells a .sql file that belongs in the editor from one that is only there to load data. */
public final class QueryFiles {
  /** Nobody edits more than this. */
  private static final long LARGEST = 1 << 20;

  private QueryFiles() {}

  /** The file's text, if it is SQL for the editor. This is slow work. */
  public static Optional<String> read(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".sql") || Files.isDirectory(file)) {
      return Optional.empty();
    }
    try {
      return Files.size(file) > LARGEST
          ? Optional.empty()
          : Optional.of(Files.readString(file)).filter(sql -> !SqlScript.isData(sql));
    } catch (CharacterCodingException e) {
      return Optional.empty(); // The loader finds the line, and says what to do.
    } catch (IOException e) {
      throw new Input(file.toString()).unreadable(e);
    }
  }
}
