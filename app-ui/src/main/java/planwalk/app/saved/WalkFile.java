package planwalk.app.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static planwalk.executor.file.FileErrors.reason;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import planwalk.executor.codec.Json;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.file.AtomicFile;

/** Reads and writes the file, which wraps a walk in a version and a checksum. */
public final class WalkFile {
  public static final String EXTENSION = ".planwalk";
  static final int VERSION = 1;

  private static final int MOST_MEGABYTES = 256;

  /** In every version, the file begins with the field {@code planwalk}. */
  record Envelope(int planwalk, String checksum, JsonNode walk) {}

  private WalkFile() {}

  public static boolean isWalk(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /** Writes all of the file, or else leaves any earlier one as it was. */
  public static void write(SavedWalk walk, Path file) {
    byte[] bytes = seal(Json.write(new Links(file).relative(walk)));
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw tooLarge();
    }
    try {
      AtomicFile.write(file, out -> out.write(bytes));
    } catch (IOException e) {
      throw new SqlException(SqlState.IO_ERROR, "could not write " + file + ": " + reason(e));
    }
  }

  /** Reads that one file, and runs nothing. */
  public static SavedWalk read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw tooLarge();
      }
      return unseal(bytes);
    } catch (IOException e) {
      throw new SqlException(SqlState.IO_ERROR, file + ": " + reason(e));
    } catch (SqlException refusal) {
      throw about(file, refusal);
    }
  }

  static byte[] seal(JsonNode walk) {
    JsonNode envelope = Json.write(new Envelope(VERSION, checksum(walk), walk));
    return (Json.lines(envelope) + "\n").getBytes(UTF_8);
  }

  static SavedWalk unseal(byte[] bytes) {
    JsonNode json = parse(bytes);
    JsonNode version = json.path("planwalk");
    if (!version.isInt() || version.intValue() < 1) {
      throw notAWalk();
    } else if (version.intValue() > VERSION) {
      throw new SqlException(
              SqlState.FEATURE_NOT_SUPPORTED,
              "the file is of version %s, and this release reads up to version %d"
                  .formatted(version, VERSION))
          .withHint("Open it with a later release of Planwalk.");
    }
    Envelope envelope = Json.read(json, Envelope.class, "the file");
    if (!checksum(envelope.walk).equals(envelope.checksum)) {
      throw damaged("the file has been edited or damaged since it was saved");
    }
    return Json.read(envelope.walk, SavedWalk.class, "the walk");
  }

  private static JsonNode parse(byte[] bytes) {
    if (bytes.length == 0) {
      throw damaged("the file is empty");
    }
    try {
      return Json.parse(bytes);
    } catch (IOException broken) {
      String text = new String(bytes, UTF_8);
      if (!text.matches("(?s)\\W*planwalk\".*")) {
        throw notAWalk();
      }
      JsonLocation place = broken instanceof JsonProcessingException it ? it.getLocation() : null;
      // Only the last line is a brace with no indent.
      throw damaged(
          !text.stripTrailing().endsWith("\n}")
              ? "the file is cut short"
              : "the file has been edited or damaged: it is not JSON"
                  + (place == null ? "" : " at line " + place.getLineNr()));
    }
  }

  /** Of the tokens and not the bytes, so that a change of line ends or of indents does no harm. */
  private static String checksum(JsonNode walk) {
    MessageDigest digest = sha256();
    try (JsonParser tokens = Json.tokens(walk)) {
      while (tokens.nextToken() != null) {
        String quote = tokens.currentToken() == JsonToken.VALUE_STRING ? "\"" : "";
        digest.update((quote + tokens.getText() + "\0").getBytes(UTF_8));
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  /** The checksum of a data file's bytes. */
  static String checksum(Path file) {
    MessageDigest digest = sha256();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new SqlException(SqlState.IO_ERROR, file + ": " + reason(e));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError("every Java has it", impossible);
    }
  }

  /** The same error with the file's name, and with no place in a text that is not on show. */
  static SqlException about(Path file, SqlException error) {
    SqlException named = new SqlException(error.state(), file + ": " + error.getMessage());
    return error.hint().map(named::withHint).orElse(named);
  }

  static SqlException damaged(String fact) {
    return new SqlException(SqlState.DATA_CORRUPTED, fact)
        .withHint("Get a fresh copy, or save the walk again.");
  }

  private static SqlException notAWalk() {
    return new SqlException(SqlState.DATA_CORRUPTED, "this is not a saved walk");
  }

  private static SqlException tooLarge() {
    return new SqlException(
        SqlState.PROGRAM_LIMIT_EXCEEDED, "a saved walk can be at most " + MOST_MEGABYTES + " MB");
  }
}
