package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import planwalk.executor.file.FileErrors;

/** The files that the user names. */
final class UserFiles {
  private UserFiles() {}

  static String readSql(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return readSql(file.toString(), bytes);
    } catch (IOException e) {
      throw new WrongCall(file + ": " + FileErrors.reason(e));
    }
  }

  /** SQL is UTF-8, with or without a byte-order mark. */
  static String readSql(String name, InputStream bytes) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes.readAllBytes())).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException e) {
      throw new WrongCall(name + ": " + FileErrors.reason(e));
    }
  }

  /** What follows the last dot of a file's name, in lower case. */
  static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }
}
