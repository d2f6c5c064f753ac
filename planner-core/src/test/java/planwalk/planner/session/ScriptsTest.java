package planwalk.planner.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.type.Field;
import planwalk.planner.settings.Settings;

/**
 * Runs SQL scripts in which lines that start with {@code -->} give PostgreSQL 15's answer to the
 * statement before them: the headings and the rows, sorted unless there is an ORDER BY, or the
 * SQLSTATE.
 */
class ScriptsTest {
  private static final String ANSWER = "-->";

  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.list(TestSession.RESOURCES.resolve("scripts"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void answersAsPostgresqlDoes(Path script) {
    check(script, Settings.DEFAULTS);
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void thePlanAsWrittenGivesTheSameAnswers(Path script) {
    check(script, Settings.DEFAULTS.with("rewrite_steps", "0"));
  }

  private static void check(Path script, Settings settings) {
    TestSession test = TestSession.withTables(settings);
    SoftAssertions softly = new SoftAssertions();
    for (Statement statement : Script.split(TestSession.read(script))) {
      softly
          .assertThat(answer(test, statement))
          .as(statement.text())
          .isEqualTo(expected(statement));
    }
    softly.assertAll();
  }

  private static List<String> expected(Statement statement) {
    return statement
        .script()
        .substring(statement.span().end())
        .lines()
        .skip(1)
        .takeWhile(line -> line.startsWith(ANSWER))
        .map(line -> line.substring(ANSWER.length()).strip())
        .toList();
  }

  private static List<String> answer(TestSession test, Statement statement) {
    try {
      if (!(test.run(statement) instanceof Reply.Rows rows)) {
        return List.of();
      }
      List<String> lines = new ArrayList<>(TestSession.lines(rows.result()));
      if (!statement.text().contains("ORDER BY")) {
        lines.sort(null);
      }
      lines.addFirst(
          rows.result().fields().stream().map(Field::name).collect(Collectors.joining(" | ")));
      return lines;
    } catch (SqlException error) {
      return List.of("ERROR " + error.state().code());
    }
  }
}
