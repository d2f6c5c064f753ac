package planwalk.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import planwalk.app.saved.KeptTables;
import planwalk.executor.codec.Json;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;

/** The bytes of a {@link WindowState}, which wrap it in a version. */
public final class StateFile {
  static final int VERSION = 1;
  private static final int MOST_MEGABYTES = 256;

  /** In every version, the file has the field {@code planwalk_window}. */
  record Envelope(int planwalkWindow, WindowState state) {}

  private StateFile() {}

  public static byte[] encode(WindowState state) {
    return (Json.lines(Json.write(new Envelope(VERSION, state))) + "\n").getBytes(UTF_8);
  }

  /**
   * Runs nothing, and reads no other file.
   *
   * @throws SqlException that says what is wrong
   */
  public static WindowState decode(byte[] bytes) {
    JsonNode json;
    try {
      json = Json.parse(bytes);
    } catch (IOException broken) {
      throw damaged("it is cut short, or is not JSON");
    }
    JsonNode version = json.path("planwalk_window");
    if (!version.isInt() || version.intValue() < 1) {
      throw damaged(bytes.length == 0 ? "it is empty" : "it has no version");
    } else if (version.intValue() > VERSION) {
      throw new SqlException(
          SqlState.FEATURE_NOT_SUPPORTED, "it is from a later release of Planwalk");
    }
    WindowState state = Json.read(json, Envelope.class, "it").state;
    state.datasets().forEach(data -> data.contents().ifPresent(KeptTables::check));
    return state;
  }

  static WindowState read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw damaged("it is not a file");
    } else if (Files.size(file) > MOST_MEGABYTES << 20) {
      throw damaged("it is larger than " + MOST_MEGABYTES + " MB");
    }
    return decode(Files.readAllBytes(file));
  }

  private static SqlException damaged(String fact) {
    return new SqlException(SqlState.DATA_CORRUPTED, fact);
  }
}
