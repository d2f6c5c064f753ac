package planwalk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.lessons.classroom.Progress;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFile;

class LessonCommandTest {
  private static final String LESSON =
      """
      # Pets
      ```lesson
      format: 1
      data: pets.csv
      ```
      ```walk
      SELECT name FROM pets
      ```
      ```question how-many
      ask: rows
      ```
      """;

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void writeLesson() throws IOException {
    Files.writeString(folder.resolve("pets.csv"), "name\nRex\nTom\n");
    Files.writeString(lesson(), "\uFEFF" + LESSON.replace("\n", "\r\n"));
  }

  private Path lesson() {
    return folder.resolve("pets.md");
  }

  @Test
  void listsOneLessonALine() {
    assertThat(call("list")).isZero();
    assertThat(out.toString().lines()).hasSameSizeAs(Course.lessons());
  }

  @Test
  void checksEveryFileAndNamesTheLineOfAFault() throws IOException {
    Path broken = Files.writeString(folder.resolve("b.md"), LESSON.replace("T name", "T age"));
    assertThat(call("check", broken, lesson())).isEqualTo(1);
    assertThat(err.toString()).startsWith(broken + ":7: column \"age\" does not exist");
    assertThat(out).hasToString(lesson() + ": ok, 1 question, 1 seed\n");
  }

  @Test
  void gradesAFolderPastADamagedHandIn() throws IOException {
    LessonFile file = LessonFile.open(lesson());
    Progress.start(file)
        .by("Ada")
        .answered(file.read(1).questions().getFirst(), "2", true)
        .write(folder.resolve("b.handin"));
    Files.writeString(folder.resolve("a.handin"), "{");
    assertThat(call("grade", lesson(), folder, "--missed", folder.resolve("m.csv"))).isEqualTo(1);
    assertThat(out.toString().lines()).last().asString().startsWith("Ada,b.handin,1,1,1,");
    assertThat(err.toString()).startsWith("a.handin: not graded: ").contains("Graded 1 hand-in.");
    assertThat(folder.resolve("m.csv")).content().endsWith("how-many,0,0,0,1\n");
  }

  @Test
  void printsAKey() {
    assertThat(call("worksheet", lesson(), "--key", "-o", folder.resolve("k.html"))).isZero();
    assertThat(folder.resolve("k.html"))
        .content()
        .contains("Pets: answer key", "It returns 2 rows.");
  }

  @Test
  void printsThePicturesThatALessonShows() {
    assertThat(call("worksheet", "hash-join")).isZero();
    assertThat(out.toString()).contains("data:image/svg+xml;base64,PD94", "<figcaption>");
  }

  @Test
  void refusesAWrongCall() {
    assertThat(call()).isEqualTo(2);
    assertThat(call("check", folder.resolve("none.md"))).isEqualTo(2);
    assertThat(call("grade", lesson(), folder.resolve("none"))).isEqualTo(2);
    assertThat(call("worksheet", lesson(), "-o", lesson())).isEqualTo(2);
    assertThat(lesson()).content().contains("```walk");
  }

  private int call(Object... arguments) {
    return Cli.execute(
        new Terminal(InputStream.nullInputStream(), out, new PrintWriter(err), false),
        Stream.concat(Stream.of("lesson"), Stream.of(arguments).map(String::valueOf))
            .toArray(String[]::new));
  }
}
