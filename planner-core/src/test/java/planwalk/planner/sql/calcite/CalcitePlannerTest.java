package planwalk.planner.sql.calcite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.explain.PlanLines;
import planwalk.planner.outline.Outline;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

class CalcitePlannerTest {
  private static final Catalog CATALOG = new Catalog(List.of());

  @BeforeAll
  static void createTables() {
    Session session = new Session(CATALOG, Settings.DEFAULTS);
    Script.split(
            """
            CREATE TABLE student (id INTEGER PRIMARY KEY, name TEXT, year INTEGER);
            CREATE TABLE enrolled (student_id INTEGER, grade INTEGER);
            CREATE VIEW fresher AS SELECT name FROM student WHERE year = 1""")
        .forEach(statement -> session.execute(statement, new Cancellation()));
  }

  @Test
  void showsACorrelateAndWhatBecomesOfIt() {
    CalcitePlan.Made plan =
        made(
            "SELECT name FROM student s WHERE 2 > (SELECT max(grade) FROM enrolled WHERE student_id = s.id);");

    assertThat(PlanLines.of(plan.converted()))
        .containsSubsequence(
            "Left correlate  for each student.id",
            "Aggregate  max(enrolled.grade)",
            "Filter  enrolled.student_id = student.id");
    assertThat(plan.converted().nodes().flatMap(node -> node.outerReads().stream()))
        .extracting(Outline.OuterRead::column)
        .containsExactly("student.id");
    assertThat(PlanLines.of(plan.decorrelated()))
        .contains("by enrolled.student_id")
        .doesNotContain("orrelate", "$");
    assertThat(plan.summary()).contains("1 correlate", "leaves none");
  }

  @Test
  void readsViewsAndNamesThatCalciteReserves() {
    assertThat(
            PlanLines.of(
                made("SELECT name AS value FROM fresher WHERE name <> '梅'").decorrelated()))
        .contains("student.year = 1", "<> '梅'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT id::text FROM student       | Calcite could not parse this query: Encountered
          SELECT * FROM generate_series(1,2) | Calcite could not validate this query: No match found
          """)
  void saysInOneSentenceWhyItCouldNot(String sql, String start) {
    CalcitePlan plan = CalcitePlanner.plan(sql, CATALOG);

    assertThat(plan).isInstanceOf(CalcitePlan.Failed.class);
    assertThat(plan.summary()).startsWith(start).endsWith(".").hasLineCount(1);
  }

  @Test
  void stopsAPlanThatDoublesAtEachLevel() {
    String levels =
        IntStream.range(1, 30)
            .mapToObj(n -> ", w%d AS (SELECT a.x FROM w%2$d a, w%2$d b)".formatted(n, n - 1))
            .collect(joining());

    assertThat(
            CalcitePlanner.plan(
                    "WITH w0 AS (SELECT 1 AS x)" + levels + " SELECT x FROM w29", CATALOG)
                .summary())
        .contains("stopped after 500 SELECTs");
  }

  private static CalcitePlan.Made made(String sql) {
    return (CalcitePlan.Made) CalcitePlanner.plan(sql, CATALOG);
  }
}
