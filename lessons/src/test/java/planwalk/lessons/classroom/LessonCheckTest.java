package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.JOIN;
import static planwalk.lessons.Lessons.NEVER;
import static planwalk.lessons.Lessons.block;
import static planwalk.lessons.Lessons.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFile;

class LessonCheckTest {
  /** Lines 6 to 8. */
  private static final String WALK = block("walk", JOIN);

  static Stream<String> bundled() {
    return Course.lessons().stream().map(LessonFile::name);
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void everyBundledLessonPasses(String name) {
    assertThat(faults(Course.find(name).orElseThrow())).isEmpty();
  }

  @Test
  void theGuidesExamplePasses() throws IOException {
    String example =
        Files.readString(Path.of("../docs/lessons.md")).split("````(markdown)?\n", 3)[1];
    assertThat(faults(new LessonFile("guide", example, Optional.empty()))).isEmpty();
  }

  static Stream<Arguments> faulty() {
    String query = "ask: query\ntext: Write it.\nsolution:";
    return Stream.of(
        Arguments.of(
            block("walk", "SELECT id,\n  nme\nFROM student"), "8: column \"nme\" does not exist"),
        Arguments.of(
            block("setup", "SET workers = 2;\nSET workers = 99") + WALK, "8: invalid value"),
        Arguments.of(block("walk", "SET workers = 2"), "7: the SQL must end with a query"),
        Arguments.of(
            block("walk", "SELECT 1 / (id - 3) FROM student"),
            "6: this query fails: division by zero"),
        Arguments.of(block("show", "the end"), "6: a show block needs a walk"),
        Arguments.of("```walk\nSELECT 1", "6: this block is never closed"),
        Arguments.of("\n> " + "```walk\n> SELECT 1\n> ```", "7: a walk block cannot be inside"),
        Arguments.of(
            "\nUse {{frame}}.\n" + block("vary", "frames: 3..5"),
            "7: there is no varying name \"frame\". Perhaps"),
        Arguments.of(WALK + block("qestion a", "ask: rows"), "9: there is no block \"qestion\""),
        Arguments.of(WALK + block("show", "run:40"), "10: a moment is named by what happens"),
        Arguments.of(
            WALK + block("show", "the first spil"),
            "10: there is no moment \"spil\". Perhaps you meant \"spill\""),
        Arguments.of(
            WALK + block("show", "the NULL mark"),
            "10: this walk has no moment \"the NULL mark\". It has: query as written"),
        Arguments.of(WALK + block("question", "ask: rows"), "9: a question needs a short name"),
        Arguments.of(
            WALK + block("question a", "ask: rows\nanswer: 17"),
            "11: there is no field \"answer\""),
        Arguments.of(
            WALK + block("question a", "ask: rows").repeat(2), "12: another question is named"),
        Arguments.of(
            WALK + block("question a", "ask: mark\nat: any probe"),
            "11: this question cannot be asked at"),
        Arguments.of(WALK + block("question a", "ask: result"), "9: the result has 17 rows"),
        Arguments.of(WALK + block("question a", "ask: passes"), "9: this walk has no passes"),
        Arguments.of(
            WALK + block("question a", "ask: goal\nreach: page I/O < 99\nchange: hints"),
            "9: the walk reaches this goal already"),
        Arguments.of(
            WALK + block("question a", "ask: goal\nreach: page I/O < 5\nchange: hints"),
            "9: no way to reach"),
        Arguments.of(
            WALK + block("question a", "ask: goal\nreach: no spill\nchange: semantics"),
            "12: a goal cannot be reached by changing"),
        Arguments.of(
            WALK + block("question a", query + "\n  SELECT id\n  FROM studnt"),
            "14: relation \"studnt\""),
        Arguments.of(
            WALK + block("question a", query + " SELECT 1"), "9: the solution gives the same rows"),
        Arguments.of(
            WALK + block("question a", query + " SELECT name FROM student ORDER BY year LIMIT 1"),
            "12: the solution's rows depend on the order"),
        Arguments.of(
            WALK
                + block(
                    "question a",
                    query + " SELECT id FROM student\nstart: SELECT id + 0 FROM student"),
            "13: the query to repair passes"),
        Arguments.of(
            block("vary", "b: 5, 20")
                + block("walk", "SET buffer_pages = {{b}}; SET join_strategy = hash; " + JOIN)
                + block("show", "spill"),
            "13: this walk has no moment \"spill\""));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faulty")
  void aFaultIsNamedWithItsLine(String body, String fault) {
    assertThat(faults(file(body))).singleElement().asString().startsWith(fault);
  }

  @Test
  void dataMustBeWithinTheLessonsFolder(@TempDir Path root) throws IOException {
    Path folder = Files.createDirectory(root.resolve("lesson"));
    Path outside = Files.writeString(root.resolve("t.csv"), "n\n1\n");
    Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("t.csv"), "n\n1\n");
    Files.createSymbolicLink(folder.resolve("t.csv"), outside);
    Files.createSymbolicLink(folder.resolve("up"), root);
    assertThat(faults(reading("data/t.csv", folder))).isEmpty();
    for (String name :
        List.of("../t.csv", outside.toString(), "t.csv", "up/t.csv", "../none.csv")) {
      assertThat(faults(reading(name, folder)))
          .containsExactly("4: \"" + name + "\" is outside the lesson's folder");
    }
    assertThat(faults(reading(".", folder))).singleElement().asString().contains("is not a file");
    for (String path : List.of("../t.csv", outside.toString())) {
      Files.writeString(
          folder.resolve("s.sql"), "CREATE TABLE t (n text);\nCOPY t FROM '" + path + "';\n");
      assertThat(faults(reading("s.sql", folder)))
          .singleElement()
          .asString()
          .contains("there is no file");
    }
  }

  private static LessonFile reading(String data, Path folder) {
    String text =
        "# T\n" + block("lesson", "format: 1\ndata: " + data) + block("walk", "SELECT n FROM t");
    return new LessonFile("t", text, Optional.of(folder));
  }

  static List<String> faults(LessonFile file) {
    return LessonCheck.of(file, LessonCheck.USUAL_SEEDS, NEVER).faults().stream()
        .map(fault -> fault.line() + ": " + fault.getMessage())
        .toList();
  }
}
