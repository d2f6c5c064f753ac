package planwalk.planner.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.type.Field;
import planwalk.planner.TestDatabase;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

class InspectorTest {
  private static final String COUNTS =
      "SELECT s.name FROM student s WHERE 2 > (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id)";
  private static final Cancellation NEVER = new Cancellation();

  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE student (id INTEGER, name TEXT);
          INSERT INTO student VALUES (1, 'Mei'), (2, 'Omar'), (3, 'Ines'), (NULL, 'Kit');
          CREATE TABLE enrolled (student_id INTEGER, grade INTEGER);
          INSERT INTO enrolled VALUES (1, 4), (1, 2), (2, 3), (NULL, 0);
          CREATE TABLE dept (id INTEGER PRIMARY KEY);
          """);

  private Planning planning;
  private Inspector inspector;

  private void inspect(String sql) {
    Settings settings = Settings.CLASSROOM;
    planning = database.plan(sql, settings);
    inspector =
        new Inspector(new Walk(sql, settings, planning, TestDatabase.run(planning, settings)));
  }

  @Test
  void everyStepAgreesAndTheLastReadsEachTableOnce() {
    inspect(COUNTS);
    assertThat(inspector.run(0, NEVER).rowsRead()).isEqualTo(4 + 4 * 4);
    assertThat(inspector.run(planning.stepCount(), NEVER).rowsRead()).isEqualTo(4 + 4);
    for (int step = 0; step <= planning.stepCount(); step++) {
      assertThat(inspector.agreement(step, NEVER)).isEqualTo(Agreement.SAME);
      assertThat(inspector.walk(step, NEVER).planning().stepCount()).isEqualTo(step);
    }
  }

  @Test
  void anErrorIsSharedOrSpared() {
    inspect("SELECT (SELECT grade FROM enrolled) FROM student");
    assertThat(inspector.agreement(planning.stepCount(), NEVER)).isEqualTo(Agreement.SAME_ERROR);
    inspect("SELECT name FROM (SELECT name, (SELECT grade FROM enrolled) FROM student) q");
    assertThat(inspector.agreement(planning.stepCount(), NEVER)).isEqualTo(Agreement.SPARED);
  }

  @Test
  void aCancelledRunIsNotRemembered() {
    inspect(COUNTS);
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    assertThatThrownBy(() -> inspector.run(1, cancelled)).hasMessageContaining("canceling");
    assertThat(inspector.run(1, NEVER).rows()).isEqualTo(3);
  }

  @Test
  void aNodeInASubqueryShowsItsRowsBesideTheOuterValues() {
    inspect(COUNTS);
    NodeRows counts = inspector.rowsOf(0, node(0, "Aggregate"), NEVER);
    assertThat(counts.outerColumns()).isEqualTo(1);
    assertThat(rows(counts.rows())).containsExactly("[1, 2]", "[2, 1]", "[3, 0]", "[null, 0]");
    assertThat(rows(inspector.rowsOf(2, node(2, "Domain d"), NEVER).rows()))
        .containsExactly("[1]", "[2]", "[3]", "[null]");
  }

  @Test
  void theStepOfARecursionShowsAllItsRounds() {
    inspect(
        "WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 3) SELECT n FROM r");
    assertThat(rows(inspector.rowsOf(0, node(0, "Filter"), NEVER).rows()))
        .containsExactly("[1]", "[2]");
  }

  @Test
  void aLargeNodeShowsItsFirstRows() {
    inspect("SELECT count(*) FROM generate_series(1, 5000) g");
    NodeRows series = inspector.rowsOf(0, node(0, "Series"), NEVER);
    assertThat(series.rows().rowCount()).isEqualTo(NodeRows.MOST);
    assertThat(series.more()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        COUNTS,
        "SELECT CASE WHEN s.id > 1 THEN (SELECT grade FROM enrolled WHERE student_id = s.id) END FROM student s",
        "SELECT 1 FROM student s WHERE EXISTS (SELECT (SELECT 1) FROM enrolled WHERE grade IN (SELECT id FROM student t WHERE t.id <> s.id ORDER BY 1 LIMIT 2))",
        "SELECT (WITH w AS (SELECT g FROM generate_series(1, s.id) g) SELECT count(*) FROM w a, w b) FROM student s",
        "SELECT 1 FROM student s FULL JOIN enrolled e ON e.grade = (SELECT max(t.id) FROM student t WHERE t.id < s.id)"
      })
  void everyNodeOfEveryStepHasRowsAndHistories(String sql) {
    inspect(sql);
    for (int step = 0; step <= inspector.chosenStep(); step++) {
      for (Outline node : outline(step).nodes().toList()) {
        NodeRows rows = inspector.rowsOf(step, node.id(), NEVER);
        assertThat(rows.error()).isEmpty();
        assertThat(rows.rows().fields().stream().skip(rows.outerColumns()).map(Field::name))
            .containsExactlyElementsOf(node.columns());
        assertThat(inspector.predicates(step, node.id()))
            .allSatisfy(it -> assertThat(node.detail()).contains(it.forms().getLast().text()));
      }
    }
  }

  @Test
  void theLastJoinsConditionLeadsBackToTheTypedText() {
    inspect(COUNTS);
    int last = planning.stepCount();
    PredicateHistory history = inspector.predicates(last, node(last, "Left join")).getFirst();
    assertThat(history.typed()).contains("e.student_id = s.id");
    assertThat(history.forms().stream().map(form -> form.nodeTitle() + ": " + form.text()))
        .containsExactly(
            "Filter: e.student_id = s.id",
            "Filter: e.student_id = d.id",
            "Filter: e.student_id = d2.id",
            "Join: e.student_id = d2.id",
            "Left join: s.id = e.student_id");
  }

  @Test
  void eachTrapLosesOrGainsRows() {
    inspect(COUNTS);
    assertThat(trapRuns())
        .containsExactly(
            "EQUALS_IN_JOIN_BACK loses [[Kit]] gains []",
            "COUNT_BUG loses [[Ines], [Kit]] gains []");
    inspect("SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)");
    assertThat(trapRuns()).containsExactly("NOT_IN_AS_ANTI_JOIN loses [] gains [[Ines], [Kit]]");
    inspect("SELECT name FROM student WHERE id IN (SELECT student_id FROM enrolled)");
    assertThat(trapRuns()).containsExactly("SEMI_AS_INNER_JOIN loses [] gains [[Mei]]");
  }

  @Test
  void whatAKeyMakesRightIsNoTrap() {
    inspect("SELECT name FROM student WHERE id IN (SELECT id FROM dept)");
    assertThat(trapRuns()).isEmpty();
    inspect("SELECT id FROM dept WHERE id NOT IN (SELECT id + 1 FROM dept)");
    assertThat(trapRuns()).isEmpty();
  }

  @Test
  void theTwoSemanticsDifferWhereTheMarkIsNull() {
    inspect(COUNTS);
    assertThat(inspector.hasInSubquery()).isFalse();
    inspect("SELECT name, id IN (SELECT student_id FROM enrolled) FROM student");
    assertThat(inspector.hasInSubquery()).isTrue();
    RowDifference difference = inspector.compareSemantics(NEVER).difference();
    assertThat(rows(difference.first(), difference.onlyInFirst()))
        .containsExactly("[Ines, null]", "[Kit, null]");
    assertThat(rows(difference.second(), difference.onlyInSecond()))
        .containsExactly("[Ines, false]", "[Kit, false]");
  }

  @Test
  void agreeingSemanticsAreExplainedForTheQueryAtHand() {
    inspect("SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)");
    assertThat(inspector.compareSemantics(NEVER).sentence())
        .startsWith(
            "Both give **no rows**. Spark's NOT IN counts a comparison with NULL as a match")
        .endsWith("a filter drops the row either way.");
    inspect("SELECT id IN (SELECT id FROM dept) FROM dept");
    assertThat(inspector.compareSemantics(NEVER).sentence())
        .doesNotContain("NOT IN")
        .endsWith("on this data that changes no row.");
  }

  private List<String> trapRuns() {
    List<String> runs = new ArrayList<>();
    for (int step = 0; step <= planning.stepCount(); step++) {
      for (Trap trap : inspector.traps(step)) {
        RowDifference it = inspector.run(trap, NEVER).difference();
        runs.add(
            "%s loses %s gains %s"
                .formatted(
                    trap.kind(),
                    rows(it.first(), it.onlyInFirst()),
                    rows(it.second(), it.onlyInSecond())));
      }
    }
    return runs;
  }

  private Outline outline(int step) {
    if (step == inspector.chosenStep()) {
      return planning.outline();
    }
    return step == 0 ? planning.asWritten() : planning.steps().get(step - 1).after();
  }

  private int node(int step, String title) {
    return outline(step)
        .nodes()
        .filter(it -> it.title().equals(title))
        .findFirst()
        .orElseThrow()
        .id();
  }

  private static List<String> rows(Result result) {
    return rows(result, IntStream.range(0, result.rowCount()).boxed().toList());
  }

  private static List<String> rows(Result result, List<Integer> numbers) {
    return numbers.stream().map(row -> result.row(row).toString()).sorted().toList();
  }
}
