package planwalk.lessons.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The bundled lessons. */
public final class Course {
  private static final String FOLDER = "/planwalk/lessons/course/";

  private Course() {}

  /** In the order in which to take them. */
  public static List<LessonFile> lessons() {
    return names().stream().map(Course::lesson).toList();
  }

  public static Optional<LessonFile> find(String name) {
    return names().stream().filter(name::equals).findFirst().map(Course::lesson);
  }

  private static List<String> names() {
    return text("contents.txt").lines().filter(line -> !line.isBlank()).toList();
  }

  private static LessonFile lesson(String name) {
    return new LessonFile(name, text(name + ".md"), Optional.empty());
  }

  private static String text(String file) {
    try (InputStream bytes =
        requireNonNull(Course.class.getResourceAsStream(FOLDER + file), file)) {
      return LessonFile.decode(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
