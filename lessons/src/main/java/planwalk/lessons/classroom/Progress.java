package planwalk.lessons.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import planwalk.executor.codec.Json;
import planwalk.executor.error.SqlException;
import planwalk.executor.file.AtomicFile;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.format.Seeds;

/**
 * One student's work on one lesson. As JSON, it is both the progress file and the hand-in, so a
 * change to its fields needs a new format.
 *
 * @param student may be empty until it is handed in
 * @param section the one that the student is at, from 0
 * @param answers the one that counts, by the question's id
 * @param drafts what has been typed and not yet given as an answer, by the question's id
 */
public record Progress(
    int format,
    LessonId lesson,
    String student,
    long seed,
    int section,
    Map<String, Answer> answers,
    Map<String, String> drafts) {
  public static final String EXTENSION = "handin";
  private static final int FORMAT = 1;
  private static final int MOST_BYTES = 16 << 20;

  /** Which lesson it is. A teacher may rename the file or reword the title, but not both. */
  public record LessonId(String name, String title, String fingerprint) {
    static LessonId of(LessonFile file) {
      return new LessonId(file.name(), file.read(1).title(), file.fingerprint());
    }
  }

  /** Whether it was right is for the student's own list. Grading judges the text anew. */
  public record Answer(String text, boolean right, int tries) {}

  public Progress {
    answers = Collections.unmodifiableMap(new TreeMap<>(answers));
    drafts = Collections.unmodifiableMap(new TreeMap<>(drafts));
    section = Math.max(0, section);
  }

  public static Progress start(LessonFile file) {
    return start(file, Seeds.fresh());
  }

  public static Progress start(LessonFile file, long seed) {
    return new Progress(FORMAT, LessonId.of(file), "", seed, 0, Map.of(), Map.of());
  }

  public Optional<Answer> answer(String id) {
    return Optional.ofNullable(answers.get(id));
  }

  /**
   * A prediction counts as first given. LessonId other answers the latest counts, but a right one
   * stays.
   */
  public Progress answered(Block.Question question, String text, boolean right) {
    Optional<Answer> earlier = answer(question.id());
    int tries = earlier.map(Answer::tries).orElse(0) + 1;
    Map<String, Answer> all = new TreeMap<>(answers);
    all.put(
        question.id(),
        earlier
            .filter(it -> !question.ask().allowsRetries() || (it.right && !right))
            .map(it -> new Answer(it.text, it.right, tries))
            .orElse(new Answer(text, right, tries)));
    return new Progress(format, lesson, student, seed, section, all, drafts);
  }

  public Progress drafted(String id, String text) {
    Map<String, String> all = new TreeMap<>(drafts);
    all.put(id, text);
    return new Progress(format, lesson, student, seed, section, answers, all);
  }

  public Progress at(int otherSection) {
    return new Progress(format, lesson, student, seed, otherSection, answers, drafts);
  }

  public Progress by(String name) {
    return new Progress(format, lesson, name.strip(), seed, section, answers, drafts);
  }

  /** The file appears whole or not at all. */
  public void write(Path file) throws IOException {
    byte[] json = (Json.text(Json.write(this)) + "\n").getBytes(UTF_8);
    if (json.length > MOST_BYTES) {
      throw tooLarge();
    }
    AtomicFile.write(file, out -> out.write(json));
  }

  /** Whatever is wrong with the file is in the exception's message. */
  public static Progress read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(in.readNBytes(MOST_BYTES + 1));
    }
  }

  static Progress parse(byte[] bytes) throws IOException {
    if (bytes.length > MOST_BYTES) {
      throw tooLarge();
    }
    try {
      JsonNode json = Json.parse(bytes);
      int format = json.path("format").asInt();
      if (format != FORMAT) {
        throw new IOException(
            format > FORMAT ? "it needs a newer Planwalk" : "it is not a hand-in");
      }
      return Json.read(json, Progress.class, "it");
    } catch (JacksonException | CharConversionException notJson) {
      throw new IOException("it is damaged, or is not a hand-in", notJson);
    } catch (SqlException malformed) {
      throw new IOException(malformed.getMessage(), malformed);
    }
  }

  private static IOException tooLarge() {
    return new IOException("a hand-in is at most 16 MB");
  }
}
