package planwalk.planner.outline;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.planner.settings.Settings.CLASSROOM;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.planner.TestDatabase;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.RewriteStep;

class OutlineTest {
  private static final String NESTED =
      """
      SELECT x.a FROM t x WHERE EXISTS (
        SELECT 1 FROM u y WHERE y.a = x.a AND y.b < (SELECT max(z.b) FROM u z WHERE z.a < x.a))
      """;

  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE t AS SELECT n AS a, n AS b FROM generate_series(1, 4) g (n);
          CREATE TABLE u AS SELECT * FROM t;
          """);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x.a - (x.b - 1) > (x.a + 1) * x.b",
        "(x.a = 1 AND x.b = 2) OR NOT (x.a < x.b)",
        "(x.a = 1) IS NOT TRUE AND x.b IN (1, 2)",
        "CASE WHEN x.a > 1 THEN 'it''s' ELSE CAST(x.b AS text) END LIKE 'i%'"
      })
  void anExpressionReadsAsItWasWritten(String condition) {
    Outline plan = database.plan("SELECT 1 FROM t x WHERE " + condition, CLASSROOM).asWritten();
    assertThat(plan.children().getFirst().detail()).isEqualTo(condition);
  }

  @Test
  void aConstantIsNotPaddedToTheScaleOfItsColumn() {
    var places = new TestDatabase("CREATE TABLE place (lat numeric(18, 12));");
    String condition = "p.lat + 0.001 > 2.50";
    Outline plan = places.plan("SELECT 1 FROM place p WHERE " + condition, CLASSROOM).asWritten();
    assertThat(plan.children().getFirst().detail()).isEqualTo(condition);
  }

  @Test
  void eachNodeThatReadsAnOuterColumnPointsAtItsSource() {
    Outline plan = database.plan(NESTED, CLASSROOM).asWritten();
    int source =
        plan.nodes().filter(it -> it.title().equals("Scan t")).findFirst().orElseThrow().id();
    assertThat(plan.nodes().filter(node -> !node.outerReads().isEmpty()))
        .hasSize(2)
        .allMatch(node -> node.outerReads().equals(List.of(new Outline.OuterRead("x.a", source))));
  }

  @Test
  void anAliasIsShownOnlyForATableThatIsReadTwice() {
    assertThat(database.plan(NESTED, CLASSROOM).outline().nodes().map(Outline::title))
        .contains("Scan t", "Scan u y", "Scan u z");
  }

  @Test
  void aStepNamesTheNodesThatItChanged() {
    String sql = "SELECT x.a IN (SELECT y.a FROM u y) FROM t x";
    RewriteStep step = database.plan(sql, CLASSROOM).steps().get(1);
    assertThat(step.changed()).containsExactly(step.focus());
    assertThat(step.before().find(step.focus()).orElseThrow().title())
        .isEqualTo("Dependent mark join");
    assertThat(step.after().find(step.focus()).orElseThrow().title()).isEqualTo("Mark join");
  }

  @Test
  void theEngineCountsRowsUnderTheIdsOfTheOutline() {
    Planning planning = database.plan(NESTED, CLASSROOM);
    Outcome outcome = TestDatabase.run(planning, CLASSROOM).orThrow();
    assertThat(outcome.counters().subqueryRuns()).isZero();
    assertThat(outcome.counters().rowsByNode().keySet())
        .containsExactlyInAnyOrderElementsOf(planning.outline().nodes().map(Outline::id).toList());
  }
}
