package planwalk.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.print.sql.SqlPrinter;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

/** Expressions that DuckDB would answer in its own way, were they printed as they were typed. */
class PrintedFunctionsTest {
  private static final String TABLE =
      """
      CREATE TABLE t (n INTEGER, d DECIMAL(6, 2), f DOUBLE PRECISION, s TEXT, day DATE, moment TIMESTAMP);
      INSERT INTO t VALUES
        (-3, -2.50, 2.5, 'xx a_b%x', DATE '2020-02-29', TIMESTAMP '2020-02-29 10:20:30.25'),
        (0, 7.25, -0.5, 'a\\b', DATE '1999-12-31', TIMESTAMP '2000-01-01 00:00:00'),
        (7, NULL, NULL, NULL, NULL, NULL)""";
  private static final Session SESSION = new Session(new Catalog(List.of()), Settings.DEFAULTS);
  private static DuckDb duckDb;

  @BeforeAll
  static void load() throws SQLException {
    Script.split(TABLE).forEach(statement -> SESSION.execute(statement, new Cancellation()));
    duckDb = new DuckDb(List.of(), 1);
    duckDb.execute(TABLE);
  }

  @AfterAll
  static void close() throws SQLException {
    duckDb.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n / 2, n % 2, n / 2.0, CAST(n AS numeric) / 4, CAST(d AS numeric) * 2",
        "round(f), round(d), round(d, 1), trunc(d), trunc(d, 1), log(n + 5), log(2, n + 5)",
        "CAST(d AS integer), CAST(f AS integer), CAST(s AS varchar(2)), least(n, d), nullif(n, 0)",
        "substring(s, n), substring(s, n, 5), substring(s, 2, 2), left(s, n), right(s, n)",
        "btrim(s, 'x'), ltrim(s, 'x'), lpad(s, 9), strpos(s, 'b'), concat(s, n), s || n",
        "s LIKE '%a\\_b%', s LIKE 'a\\\\b', s NOT ILIKE 'A%', s ~ 'a.b', s = E'a\\tb'",
        "extract(second FROM moment), extract(milliseconds FROM moment), extract(dow FROM day)",
        "extract(century FROM moment), extract(week FROM day), day - DATE '2000-01-01'",
        "CAST(day + n AS text), CAST(day + INTERVAL '1 year 2 days' AS text)",
        "CAST(date_trunc('month', moment) AS text), CAST(moment - INTERVAL '-1 day +02:00' AS text)",
        "rank() OVER (ORDER BY d DESC), lag(n, 1, 9) OVER (ORDER BY f), avg(n) OVER ()"
      })
  void givesTheSameValuesInDuckDb(String items) throws SQLException {
    Statement query = Statement.of("SELECT " + items + " FROM t ORDER BY n");
    Reply.Rows expected = (Reply.Rows) SESSION.execute(query, new Cancellation());

    String printed = SqlPrinter.print(SESSION.plan(query).query(0), Dialect.DUCKDB).text();

    assertThat(Answers.difference(Answers.rows(expected.result()), duckDb.query(printed)))
        .as(printed)
        .isEmpty();
  }
}
