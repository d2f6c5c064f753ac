package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlState;
import planwalk.planner.settings.Settings;

/** A reader that stops early must not get a scalar subquery's first row in place of its error. */
class SecondMatchTest {
  private static final String TWO_ROWS_FAR_APART = "(SELECT i.n FROM i WHERE i.k = o.k)";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "decorrelate = off",
        "join_strategy = nested_loop",
        "join_strategy = block_nested_loop",
        "join_strategy = index_nested_loop",
        "join_strategy = sort_merge",
        "join_strategy = hash",
        "join_strategy = grace_hash"
      })
  void anEarlyStopWaitsForTheSecondMatch(String setting) {
    TestSession test = TestSession.withTables(Settings.DEFAULTS);
    test.run(
        """
        CREATE TABLE o AS SELECT 1 AS k;
        CREATE TABLE i AS SELECT 1 AS k, n FROM generate_series(1, 20) g (n);
        CREATE INDEX ON i (k);
        SET rows_per_page = 1;
        SET buffer_pages = 3
        """);
    test.run("SET " + setting);
    for (String order : new String[] {"auto", "as_written"}) {
      test.run("SET join_order = " + order);
      for (String query :
          new String[] {
            "SELECT k FROM o WHERE 0 < " + TWO_ROWS_FAR_APART + " LIMIT 1",
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM o WHERE 0 < " + TWO_ROWS_FAR_APART + ")",
            "SELECT k FROM o WHERE 0 < (SELECT n FROM i) LIMIT 1",
            "SELECT 1 WHERE 2 <= ALL (SELECT (SELECT 1 UNION ALL SELECT 1) FROM o)"
          }) {
        assertThat(test.error(query).state()).as(query).isEqualTo(SqlState.CARDINALITY_VIOLATION);
      }
    }
  }
}
