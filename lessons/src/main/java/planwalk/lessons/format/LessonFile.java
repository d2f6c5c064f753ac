package planwalk.lessons.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import planwalk.planner.session.Position;

/**
 * A lesson's text, before a seed fills in its numbers.
 *
 * @param name the file's name without {@code .md}
 * @param folder where its data may be. A bundled lesson has none
 */
public record LessonFile(String name, String text, Optional<Path> folder) {
  static final int MOST_BYTES = 1 << 20;

  /** The same lesson has the same text on every platform. */
  public LessonFile {
    text = text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }

  public static LessonFile open(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.md$", "");
      return new LessonFile(
          name, decode(bytes), Optional.ofNullable(file.toAbsolutePath().getParent()));
    }
  }

  static String decode(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw tooLong();
    }
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean failed = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    String decoded = text.flip().toString();
    if (failed) {
      throw new LessonFault(Position.of(decoded, decoded.length()).line(), "the text is not UTF-8");
    }
    return decoded;
  }

  static LessonFault tooLong() {
    return new LessonFault(1, "a lesson is at most 1 MB. Put its data in a file beside it.");
  }

  /**
   * The lesson that a seed gives. Reading runs no SQL, so it is quick.
   *
   * @throws LessonFault at the first thing that is wrong
   */
  public Lesson read(long seed) {
    return new LessonReader(this, seed).read();
  }

  /** Changes with any edit. */
  public String fingerprint() {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
  }

  /** The data file of this name. With every link followed, it is within the lesson's folder. */
  public Path dataFile(Passage name) {
    if (folder.isEmpty()) {
      throw name.fault("a lesson has data files only once it is saved in a folder");
    }
    LessonFault outside = name.fault("\"" + name.text() + "\" is outside the lesson's folder");
    try {
      Path home = folder.get().toRealPath();
      // Before the disk is asked, as even a look at \\host\share would reach the network.
      Path named = home.resolve(name.text()).normalize();
      if (!named.startsWith(home) || !named.toRealPath().startsWith(home)) {
        throw outside;
      }
      if (!Files.isRegularFile(named)) {
        throw name.fault("\"" + name.text() + "\" is not a file. Name each file of a folder.");
      }
      return named;
    } catch (IOException | InvalidPathException e) {
      throw name.fault("there is no file \"" + name.text() + "\" beside the lesson");
    }
  }
}
