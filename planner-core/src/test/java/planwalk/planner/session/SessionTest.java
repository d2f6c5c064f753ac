package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.explain.Stats;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;

class SessionTest {
  private final TestSession test = TestSession.withTables(Settings.CLASSROOM);

  @Test
  void splitsAtSemicolonsOutsideQuotesAndComments() {
    String script = "-- a; note\nSELECT ';', \";\" /* ; */ , $$;$$ ;; \n SELECT 2 -- end";
    assertThat(Script.split(script))
        .extracting(Statement::text)
        .containsExactly("SELECT ';', \";\" /* ; */ , $$;$$", "SELECT 2");
    assertThat(Script.split(" -- nothing\n;")).isEmpty();
  }

  @Test
  void positionsCountLinesAndCharacters() {
    assertThat(Position.of("a", 0)).isEqualTo(new Position(1, 1));
    assertThat(Position.of("a\r\n😀b", 5)).isEqualTo(new Position(2, 2));
  }

  @Test
  void resetGoesBackToTheDatasetsDefaults() {
    assertThat(test.rows("SET buffer_pages TO 9; SHOW buffer_pages")).containsExactly("9");
    assertThat(test.rows("RESET buffer_pages; SHOW buffer_pages")).containsExactly("5");
    test.run("SET decorrelate = off; SET statement_timeout = '20s'; SET shortcuts = on; RESET ALL");
    assertThat(test.session.settings()).isEqualTo(Settings.CLASSROOM);
    assertThat(test.rows("SHOW ALL")).hasSameSizeAs(Setting.values());
  }

  @Test
  void statsCountWhatTheEngineDid() {
    String query = "SELECT (SELECT count(*) FROM c WHERE c.k > a.k) FROM a";
    Stats asWritten = ((Reply.Rows) test.run("SET rewrite_steps = 0;" + query)).stats();
    assertThat(asWritten.subqueryRuns()).isEqualTo(4);
    assertThat(asWritten.rowsRead()).isEqualTo(4 + 4 * 2);
    assertThat(asWritten.pageReads()).isEqualTo(2 + 4);
    assertThat(asWritten.planMs()).isPositive();

    Stats rewritten = ((Reply.Rows) test.run("RESET ALL;" + query)).stats();
    assertThat(rewritten.subqueryRuns()).isZero();
    assertThat(rewritten.rewriteSteps()).isPositive();
  }

  @Test
  void aWalkHoldsItsRunsErrorAndTheWholeScript() {
    String script = "SELECT 1;\n/* next */ SELECT x / (k - 2) FROM a";
    Statement last = Script.split(script).getLast();
    assertThat(test.session.isQuery(last)).isTrue();
    Walk walk = test.session.walk(last, new Cancellation());
    SqlException error = walk.outcome().error().orElseThrow();
    assertThat(walk.sql().substring(error.span().start(), error.span().end()))
        .isEqualTo("x / (k - 2)");
  }

  @Test
  void onlyAQueryHasAPlan() {
    Statement drop = Statement.of("DROP TABLE a");
    assertThat(test.session.isQuery(drop)).isFalse();
    assertThatThrownBy(() -> test.session.plan(drop)).hasMessage("only a query has a plan");
    assertThat(test.session.catalog().find("a")).isPresent();
  }

  @Test
  void aCancelledInsertChangesNothing() {
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();
    assertThatThrownBy(
            () -> test.session.execute(Statement.of("INSERT INTO c VALUES (5)"), cancellation))
        .isInstanceOfSatisfying(
            SqlException.class,
            error -> assertThat(error.state()).isEqualTo(SqlState.QUERY_CANCELED));
    assertThat(test.rows("SELECT count(*) FROM c")).containsExactly("2");
  }

  @Test
  void takesADumpAsOneInsertOrAsMany() {
    TestSession dump = new TestSession(Settings.DEFAULTS);
    dump.run("CREATE TABLE t (n int, s text, d date)");
    assertThat(dump.run("INSERT INTO t VALUES " + rows(100_000, ",")))
        .isEqualTo(new Reply.Done("INSERT 100000"));
    dump.run("INSERT INTO t VALUES " + rows(10_000, "; INSERT INTO t VALUES "));
    assertThat(dump.rows("SELECT count(*), min(n), count(DISTINCT s), max(d) FROM t"))
        .containsExactly("110000 | -99999 | 100000 | 2020-01-31");
  }

  private static String rows(int count, String separator) {
    return IntStream.range(0, count)
        .mapToObj(n -> "(-" + n + ", 'row " + n + "', DATE '2020-01-31')")
        .collect(Collectors.joining(separator));
  }
}
