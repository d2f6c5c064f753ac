package planwalk.datasets.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.settings.Machine;

/** Something that is being read, by the name that messages give it. */
public record Input(String name) {
  public static final int MAX_COLUMNS = 1600;

  /** No text holds NUL, so the decoder writes it for a bad byte, and a reader can tell the line. */
  public static final char BAD_BYTE = '\0';

  private static final long MEGABYTE = 1 << 20;

  public static Reader decode(InputStream bytes) {
    return new InputStreamReader(
        bytes,
        UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("" + BAD_BYTE));
  }

  /** A remark about one line. */
  public String at(long line, String remark) {
    return name + ", line " + line + ": " + remark;
  }

  public SqlException error(SqlState state, long line, String problem) {
    return new SqlException(state, at(line, problem));
  }

  /** Another error, with this place in front of its message. */
  public SqlException error(long line, SqlException cause) {
    SqlException error = error(cause.state(), line, cause.getMessage());
    return cause.hint().map(error::withHint).orElse(error);
  }

  public SqlException unreadable(IOException cause) {
    String why =
        switch (cause) {
          case AccessDeniedException _ -> "permission denied";
          case NoSuchFileException _ -> "there is no such file";
          case EOFException _ -> "it is cut short";
          default -> cause.getMessage();
        };
    return new SqlException(SqlState.IO_ERROR, name + ": could not read the file: " + why);
  }

  public SqlException notUtf8(long line) {
    return error(SqlState.CHARACTER_NOT_IN_REPERTOIRE, line, "the text is not UTF-8")
        .withHint("Save the file again as UTF-8. Spreadsheets call that \"CSV UTF-8\".");
  }

  /** Refuses to go on unless the heap can take this much more and still run a query. */
  public void requireRoom(long bytes) {
    if (!Machine.hasRoomFor(bytes)) {
      throw tooLarge();
    }
  }

  public SqlException tooLarge() {
    return new SqlException(
            SqlState.OUT_OF_MEMORY,
            "%s: the data does not fit in the %d MB of memory that Planwalk may use"
                .formatted(name, Runtime.getRuntime().maxMemory() / MEGABYTE))
        .withHint("Load fewer rows, or allow more memory, as with PLANWALK_JAVA_OPTS=-Xmx16g.");
  }
}
