package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.NEVER;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFile;

/**
 * The first release wrote these hand-ins, with every answer right. A bundled lesson may be
 * reworded, but its questions keep their names and answers, and its sections their places.
 */
class ReleasedHandInsTest {
  static Stream<String> names() {
    return Course.lessons().stream().map(LessonFile::name);
  }

  @ParameterizedTest
  @MethodSource("names")
  void stillGetsFullMarks(String name, @TempDir Path folder) throws IOException {
    try (InputStream bytes = getClass().getResourceAsStream("/handins/" + name + ".handin")) {
      Files.copy(bytes, folder.resolve("student.handin"));
    }
    LessonFile lesson = Course.find(name).orElseThrow();
    Gradebook book = Gradebook.of(lesson, folder, NEVER);
    assertThat(book.rejected()).isEmpty();
    Gradebook.Marked marked = book.students().getFirst();
    assertThat(marked.right()).isEqualTo(marked.work().answers().keySet());
    assertThat(marked.work().section()).isEqualTo(lesson.read(1).sections().size());
  }
}
