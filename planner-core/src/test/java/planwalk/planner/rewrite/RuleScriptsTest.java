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
import planwalk.planner.explain.PlanLines;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/**
 * Each script holds queries, a blank line apart. A query's comments may say that a rule {@code
 * fires} or {@code never} does, what SQLSTATE it {@code fails} with or rewriting {@code spares} it,
 * its {@code semantics}, and that it {@code stays dependent}. Its steps are compared with the
 * script's golden file, which {@code -Dgolden.update} rewrites.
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
    String semantics = said(query, "semantics").stream().findFirst().orElse("standard");
    Settings settings = Settings.CLASSROOM.with("semantics", semantics);
    Outcome asWritten = StepChecker.check(database, query, semantics);
    Planning planning = database.plan(query, settings);
    List<String> rules = planning.steps().stream().flatMap(step -> step.rules().stream()).toList();
    assertThat(rules).as(query).containsAll(said(query, "fires"));
    assertThat(rules).as(query).noneMatch(said(query, "never")::contains);
    Outcome rewritten = TestDatabase.run(planning, settings);
    assertThat(failure(rewritten)).as(query).isEqualTo(said(query, "fails"));
    assertThat(failure(asWritten))
        .as(query)
        .isEqualTo(said(query, query.contains("-- spares") ? "spares" : "fails"));
    assertThat(rewritten.counters().subqueryRuns() > 0)
        .as(query)
        .isEqualTo(query.contains("-- stays dependent"));
    StringBuilder text = new StringBuilder(query).append('\n');
    planning.steps().forEach(step -> text.append(step.rule() + ": " + step.why() + "\n"));
    return text + (rules.isEmpty() ? "" : PlanLines.of(planning.steps().getLast().after()));
  }

  private static List<String> failure(Outcome outcome) {
    return outcome.error().stream().map(error -> error.state().code()).toList();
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
