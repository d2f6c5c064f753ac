package planwalk.planner.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.planner.print.sql.Dialect.DUCKDB;
import static planwalk.planner.print.sql.Dialect.POSTGRES;
import static planwalk.planner.print.sql.Dialect.SPARK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Outcome;
import planwalk.executor.error.SqlException;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.print.algebra.Algebra;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** The packaging module runs printed SQL on other engines. */
class SqlPrinterTest {
  private static final Path RULES = Path.of("src/test/resources/planwalk/planner/rewrite");
  private static TestDatabase database;

  @BeforeAll
  static void load() throws IOException {
    database = new TestDatabase(Files.readString(RULES.resolve("tables.sql")));
  }

  @Test
  void aSimplePlanIsOneSelect() {
    String sql =
        """
        SELECT s.name, count(*) AS n
        FROM student AS s
        LEFT JOIN enrolled AS e ON e.student_id = s.id
        WHERE s.year > 0 AND (s.id = 1 OR e.grade IS NULL)
        GROUP BY s.name
        HAVING max(e.grade) < 4
        ORDER BY n DESC, s.name
        LIMIT 3""";

    assertThat(SqlPrinter.print(database.bind(sql), SPARK).text())
        .isEqualTo(sql.replace("DESC, s.name", "DESC NULLS FIRST, s.name NULLS LAST"));
  }

  @Test
  void aDomainAndTheRowsThatItComesFromAreWithQueries() {
    String sql =
        "SELECT s.name, (SELECT count(*) FROM enrolled e WHERE e.grade < s.id) FROM student s WHERE s.year = 1";

    assertThat(SqlPrinter.print(rewritten(sql), POSTGRES).text())
        .startsWith("WITH outer_rows AS (")
        .contains("domain AS (SELECT DISTINCT s.id FROM outer_rows AS s)")
        .containsSubsequence("coalesce(", "LEFT JOIN (", "GROUP BY", "IS NOT DISTINCT FROM");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '~',
      textBlock =
          """
          POSTGRES ¦ SELECT id FROM student s WHERE NOT EXISTS (SELECT 1 FROM enrolled e WHERE e.grade = s.id) ¦ WHERE NOT EXISTS (SELECT 1 FROM enrolled AS e WHERE e.grade = s.id)
          DUCKDB   ¦ SELECT id FROM student s WHERE NOT EXISTS (SELECT 1 FROM enrolled e WHERE e.grade = s.id) ¦ ANTI JOIN enrolled AS e ON e.grade = s.id
          SPARK    ¦ SELECT id FROM student s WHERE id IN (SELECT grade FROM enrolled e) ¦ LEFT SEMI JOIN enrolled AS e ON s.id = e.grade
          POSTGRES ¦ SELECT id NOT IN (SELECT grade FROM enrolled e) FROM student s      ¦ s.id NOT IN (SELECT e.grade FROM enrolled AS e)
          SPARK    ¦ SELECT id IN (SELECT grade FROM enrolled e) FROM student s          ¦ WHERE (s.id = e.grade) IS NULL) THEN NULL ELSE FALSE END
          DUCKDB   ¦ SELECT (SELECT grade FROM enrolled e WHERE student_id = id) FROM student s ¦ (SELECT e.grade FROM enrolled AS e WHERE e.student_id = s.id)
          POSTGRES ¦ SELECT s.id FROM student s FULL JOIN enrolled e ON s.id < e.grade   ¦ .one AND
          DUCKDB   ¦ SELECT id / 2, id / 2.0 FROM student s     ¦ s.id // 2, s.id / 2.0
          SPARK    ¦ SELECT id / 2 FROM student s               ¦ s.id DIV 2
          POSTGRES ¦ SELECT CAST(id AS numeric) / 2 FROM student s ¦ CAST(s.id AS numeric) /
          POSTGRES ¦ SELECT id - (year - 1), -(-id) FROM student s ¦ s.id - (s.year - 1), -(-s.id)
          SPARK    ¦ SELECT CAST(id * 1.5 AS integer) FROM student s ¦ CAST(round(s.id * 1.5) AS integer)
          DUCKDB   ¦ SELECT id FROM student s ORDER BY id DESC  ¦ ORDER BY s.id DESC NULLS FIRST
          POSTGRES ¦ SELECT id FROM student s ORDER BY id DESC NULLS LAST ¦ ORDER BY s.id DESC NULLS LAST
          DUCKDB   ¦ SELECT name LIKE name FROM student s       ¦ s.name LIKE s.name ESCAPE '\\'
          POSTGRES ¦ SELECT "a""b".id AS "Order" FROM student "a""b" ¦ "a""b".id AS "Order" FROM student AS "a""b"
          SPARK    ¦ SELECT id AS "a`b" FROM student semi       ¦ `semi`.id AS `a``b`
          POSTGRES ¦ SELECT 'it''s \\', E'a\\nb'                ¦ 'it''s \\', 'a' || chr(10) || 'b'
          SPARK    ¦ SELECT 'it''s \\ ${x}'                     ¦ 'it\\'s \\\\ $\\{x}'
          SPARK    ¦ SELECT TIMESTAMP '2020-01-31 10:00', INTERVAL '3 days' ¦ TIMESTAMP_NTZ '2020-01-31 10:00:00' AS timestamp, INTERVAL '3' DAY
          """)
  void eachDialectHasItsOwnWords(Dialect dialect, String sql, String expected) {
    String printed = SqlPrinter.print(rewritten(sql), dialect, 1000).text();

    assertThat(printed.replace('\n', ' ')).contains(expected);
  }

  @Test
  void anAggregateOfSomethingVolatileIsWrittenOnce() {
    String sql = "SELECT n, n + 1 FROM (SELECT sum(x) AS n FROM (SELECT random() AS x FROM dept))";

    assertThat(SqlPrinter.print(database.bind(sql), POSTGRES).text()).containsOnlyOnce("random()");
  }

  @Test
  void whatADialectCannotSayIsRefusedByName() {
    assertThatThrownBy(() -> SqlPrinter.print(rewritten("SELECT initcap(name) FROM dept"), DUCKDB))
        .hasMessage("initcap() cannot be written for DuckDB");
    BoundQuery twoOut =
        database.bind("SELECT (SELECT (SELECT max(grade + s.id) FROM enrolled)) FROM student s");
    assertThatThrownBy(() -> SqlPrinter.print(twoOut, SPARK))
        .isInstanceOfSatisfying(
            SqlException.class, it -> assertThat(it.state().code()).isEqualTo("0A000"));
  }

  @Test
  void eachRunNamesItsNodeAndCorrelatedColumnsStandAlone() {
    BoundQuery query =
        database.bind(
            "SELECT name FROM student s WHERE EXISTS (SELECT 1 FROM enrolled e WHERE e.grade = s.id)");
    Plan filter =
        Plans.nodesWithSubqueries(query.plan())
            .filter(it -> it instanceof Plan.Filter && !Plans.outerColumns(it).isEmpty())
            .findFirst()
            .orElseThrow();

    for (Listing listing :
        List.of(SqlPrinter.print(query, POSTGRES), Algebra.of(query, Layout.USUAL_WIDTH))) {
      assertThat(listing.lines().stream().flatMap(line -> line.runs().stream()))
          .filteredOn(run -> run.style() == Listing.Style.CORRELATED)
          .containsExactly(new Listing.Run("s.id", Listing.Style.CORRELATED, filter.id()));
    }
  }

  @Test
  void theAlgebraNamesASubqueryAndThenLosesIt() {
    String sql =
        "SELECT s.name FROM student s WHERE EXISTS (SELECT e.grade FROM enrolled e WHERE e.grade = s.id)";

    assertThat(Algebra.of(database.bind(sql), Layout.USUAL_WIDTH).text())
        .isEqualTo(
            """
            Q1(s.id) ← π[e.grade](σ[e.grade = s.id](enrolled e))
            π[s.name](σ[EXISTS Q1(s.id)](student s))""");
    assertThat(Algebra.of(rewritten(sql), Layout.USUAL_WIDTH).text())
        .contains("student s ⋉[e.grade = s.id] enrolled e");
  }

  static List<Path> ruleScripts() throws IOException {
    try (Stream<Path> files = Files.list(RULES.resolve("scripts"))) {
      return files.filter(file -> file.toString().endsWith(".sql")).sorted().toList();
    }
  }

  /**
   * Planwalk reads PostgreSQL's SQL, so it can run what it printed. It would not keep the scales of
   * decimals in VALUES apart, as PostgreSQL does.
   */
  @ParameterizedTest
  @MethodSource("ruleScripts")
  void aPrintedStepGivesTheSameRows(Path script) throws IOException {
    for (String sql : Files.readString(script).strip().split("\n\n", -1)) {
      Planning planning = database.plan(sql, Settings.CLASSROOM);
      Outcome expected = TestDatabase.run(planning, Settings.CLASSROOM);
      for (int step : List.of(0, planning.stepCount() / 2, planning.stepCount())) {
        String printed = SqlPrinter.print(planning.query(step), POSTGRES).text();
        Outcome actual =
            TestDatabase.run(database.plan(printed, Settings.CLASSROOM), Settings.CLASSROOM);
        if (actual.error().isPresent()) {
          boolean foretold =
              printed.contains("errors can differ") || sql.matches("(?s).*-- (spares|fails).*");
          assertThat(foretold).as("%s of %s", actual.error(), printed).isTrue();
        } else if (expected.error().isEmpty() && !printed.matches("(?s).*VALUES \\(\\d\\..*")) {
          assertThat(TestDatabase.sortedRows(actual))
              .as(printed)
              .isEqualTo(TestDatabase.sortedRows(expected));
        }
      }
    }
  }

  private static BoundQuery rewritten(String sql) {
    Planning planning = database.plan(sql, Settings.CLASSROOM);
    return planning.query(planning.stepCount());
  }
}
