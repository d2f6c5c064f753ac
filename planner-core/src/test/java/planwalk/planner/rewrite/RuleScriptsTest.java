package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Outcome;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

/**
 * Each script holds queries, a blank line apart. A query's comments may say that a rule {@code
 * fires} or {@code never} does, and what SQLSTATE it {@code fails} with. Its steps are compared
 * with the script's golden file, which {@code -Dgolden.update} rewrites.
 */
class RuleScriptsTest {
  private static final Path FOLDER = Path.of("src/test/resources/planwalk/planner/rewrite");

  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve("scripts"))) {
      return files.filter(file -> file.toString().endsWith(".sql")).sorted().toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scripts")
  void stepsMatchTheGoldenFile(Path script) throws IOException {
    TestDatabase database = new TestDatabase(Files.readString(FOLDER.resolve("tables.sql")));
    StringBuilder actual = new StringBuilder();
    for (String query : Files.readString(script).strip().split("\n\n", -1)) {
      actual.append(actual.isEmpty() ? "" : "\n").append(check(database, query));
    }
    Path golden = Path.of(script.toString().replace(".sql", ".golden"));
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(golden, actual);
    }
    assertThat(actual.toString()).isEqualTo(Files.readString(golden));
  }

  private static String check(TestDatabase database, String query) {
    Outcome asWritten = StepChecker.check(database, query);
    Planning planning = database.plan(query, Settings.CLASSROOM);
    List<String> rules = planning.steps().stream().map(RewriteStep::rule).toList();
    assertThat(rules).as(query).containsAll(said(query, "fires"));
    assertThat(rules).as(query).noneMatch(said(query, "never")::contains);
    for (Outcome outcome : List.of(asWritten, TestDatabase.run(planning, Settings.CLASSROOM))) {
      assertThat(outcome.error().stream().map(error -> error.state().code()))
          .as(query)
          .containsExactlyElementsOf(said(query, "fails"));
    }
    StringBuilder text = new StringBuilder(query).append('\n');
    planning.steps().forEach(step -> text.append(step.rule() + ": " + step.why() + "\n"));
    return text + (rules.isEmpty() ? "" : planning.steps().getLast().after().text());
  }

  private static List<String> said(String query, String verb) {
    String lead = "-- " + verb + " ";
    return query
        .lines()
        .filter(line -> line.startsWith(lead))
        .flatMap(line -> Stream.of(line.substring(lead.length()).split(" ", -1)))
        .toList();
  }
}
