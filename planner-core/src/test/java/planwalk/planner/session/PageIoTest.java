package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.planner.settings.Settings;

/** Exercises whose page reads and writes are known from the textbook's formulas. */
class PageIoTest {
  static List<Path> suites() throws IOException {
    try (Stream<Path> files = Files.list(TestSession.RESOURCES.resolve("page-io"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("suites")
  void theEngineCountsWhatTheFormulaSays(Path file) throws IOException {
    JsonNode suite = new ObjectMapper().readTree(file.toFile());
    TestSession test = new TestSession(Settings.DEFAULTS);
    suite.get("setup").forEach(statement -> test.run(statement.asText()));
    for (JsonNode each : suite.get("cases")) {
      each.get("before").forEach(statement -> test.run(statement.asText()));
      Reply.Rows reply = (Reply.Rows) test.run(each.get("sql").asText());

      assertThat(TestSession.lines(reply.result()))
          .isEqualTo(each.get("rows").valueStream().map(row -> row.get(0).asText()).toList());
      assertThat(reply.stats().pageReads() + reply.stats().pageWrites())
          .as(each.get("before").toString())
          .isEqualTo(each.get("page_io").asLong());
    }
  }
}
