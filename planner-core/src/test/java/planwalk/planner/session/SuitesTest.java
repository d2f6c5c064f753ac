package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.planner.settings.Settings;

/** Subqueries around NULL, and the kinds of fault that users have reported in other engines. */
class SuitesTest {
  static List<Path> suites() throws IOException {
    try (Stream<Path> files = Files.walk(TestSession.RESOURCES.resolve("suites"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("suites")
  void givesTheRecordedAnswers(Path file) throws IOException {
    JsonNode suite = new ObjectMapper().readTree(file.toFile());
    Settings asWritten = Settings.DEFAULTS.with("rewrite_steps", "0");
    for (Settings settings : List.of(Settings.DEFAULTS, Settings.CLASSROOM, asWritten)) {
      TestSession test = new TestSession(settings);
      suite.get("setup").forEach(statement -> test.run(statement.asText()));
      suite.get("cases").forEach(each -> check(test, each));
    }
  }

  private static void check(TestSession test, JsonNode each) {
    each.path("before").forEach(statement -> test.run(statement.asText()));
    String sql = each.get("sql").asText();
    if (each.has("error")) {
      assertThat(test.error(sql))
          .as(sql)
          .extracting(error -> error.state().code())
          .isEqualTo(each.get("error").asText());
    } else {
      assertThat(test.rows(sql))
          .as(sql)
          .containsExactlyInAnyOrderElementsOf(
              each.get("rows").valueStream().map(SuitesTest::line).toList());
    }
  }

  private static String line(JsonNode row) {
    return row.valueStream().map(value -> value.asText("NULL")).collect(Collectors.joining(" | "));
  }
}
