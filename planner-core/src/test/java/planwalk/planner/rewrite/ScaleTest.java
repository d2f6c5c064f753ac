package planwalk.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.Planner;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** Many subqueries, and many rows. */
class ScaleTest {
  private static final String MANY_SUBQUERIES =
      IntStream.range(0, 200)
          .mapToObj("(SELECT count(*) FROM t u WHERE u.a = t.a AND u.b > %d)"::formatted)
          .collect(Collectors.joining(", ", "SELECT ", " FROM t"));

  private static TestDatabase withRows(int rows) {
    return new TestDatabase(
        "CREATE TABLE t AS SELECT g / 2 AS a, g AS b FROM generate_series(1, %d) g"
            .formatted(rows));
  }

  @Test
  void eachSubqueryTakesAFewSteps() {
    Planning planning = withRows(3).plan(MANY_SUBQUERIES, Settings.DEFAULTS);
    assertThat(planning.stepCount()).isLessThan(7 * 200);
    Outcome outcome = TestDatabase.run(planning, Settings.DEFAULTS).orThrow();
    assertThat(outcome.counters().subqueryRuns()).isZero();
    assertThat(TestDatabase.sortedRows(outcome).getLast()).startsWith("[2, 2, 1, 0, ");
  }

  @Test
  void aRowPassesFewOfALongChainsUnions() {
    String query =
        IntStream.range(0, 128)
            .mapToObj("SELECT %d + a, b FROM t"::formatted)
            .collect(Collectors.joining(" UNION ALL "));
    TestDatabase database = withRows(1);
    Settings asWritten = Settings.DEFAULTS.with("rewrite_steps", "0");
    Outcome chain = TestDatabase.run(database.plan(query, asWritten), asWritten);
    Outcome halves = TestDatabase.run(database.plan(query, Settings.DEFAULTS), Settings.DEFAULTS);
    assertThat(TestDatabase.sortedRows(halves))
        .hasSize(128)
        .isEqualTo(TestDatabase.sortedRows(chain));
    // A scan, a projection and seven unions.
    assertThat(halves.counters().rowsByNode().values().stream().mapToLong(it -> it).sum())
        .isEqualTo(128 * 9);
  }

  @Test
  void planningNoticesACancellation() {
    BoundQuery query = withRows(3).bind(MANY_SUBQUERIES);
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();
    assertThatThrownBy(() -> Planner.plan(query, Settings.DEFAULTS, cancellation))
        .hasMessageContaining("user request");
  }

  @Test
  void planningNoticesTheTimeout() {
    BoundQuery query = withRows(3).bind(MANY_SUBQUERIES);
    Settings hurried = Settings.DEFAULTS.with("statement_timeout", "1ms");
    assertThatThrownBy(() -> Planner.plan(query, hurried, new Cancellation()))
        .hasMessageContaining("statement timeout");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT count(*) FROM t WHERE b > (SELECT avg(u.b) FROM t u WHERE u.a = t.a)",
        "SELECT count(*) FROM t WHERE b NOT IN (SELECT u.b + 1 FROM t u WHERE u.a = t.a)",
        "SELECT sum((SELECT 9 / u.b FROM t u WHERE u.a = t.a ORDER BY u.b LIMIT 1)) FROM t",
        "SELECT count(*) FROM t WHERE EXISTS (SELECT 1 FROM t u WHERE u.a = t.a AND u.b > (SELECT avg(9 / v.b) FROM t v))",
        "SELECT count(*) FROM t WHERE EXISTS (SELECT 1 FROM t u, t v WHERE u.a = t.a AND v.b = t.b)",
        "SELECT count(*) FROM t WHERE EXISTS (SELECT 1 FROM t u, t v WHERE u.a = t.a AND v.b = t.a)",
        "SELECT sum((SELECT sum(u.b / v.b) FROM t u, t v WHERE u.a = t.a AND v.b = t.b)) FROM t",
        "SELECT sum((WITH w AS (SELECT b FROM t u WHERE u.a = t.a) SELECT count(*) FROM w p, w q WHERE p.b < q.b)) FROM t"
      })
  void tenTimesTheRowsAreTenTimesTheWork(String sql) {
    assertThat(rowsHandled(sql, 2000)).isLessThan(11 * rowsHandled(sql, 200));
  }

  private static long rowsHandled(String sql, int rows) {
    Outcome outcome =
        TestDatabase.run(withRows(rows).plan(sql, Settings.DEFAULTS), Settings.DEFAULTS).orThrow();
    return outcome.counters().rowsByNode().values().stream().mapToLong(Long::longValue).sum();
  }
}
