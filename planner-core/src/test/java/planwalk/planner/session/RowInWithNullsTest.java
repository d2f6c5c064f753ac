package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.settings.Settings;

/** Hashing rows by where their NULLs are gives the marks that comparing every pair does. */
class RowInWithNullsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a.x, a.y) IN (SELECT x, y FROM b WHERE x + length(y) > 0 OR id % 5 = 0)",
        "(a.x, a.y, a.z) IN (SELECT x, y, z FROM b WHERE x IS NOT NULL OR y IS NOT NULL)",
        "(a.z, a.y, a.x, a.k) IN (SELECT z, y, x, k FROM b)",
        "(a.x, a.z) IN (SELECT x, z FROM b WHERE b.k = a.k)",
        "a.x IN (SELECT x FROM b WHERE b.z = a.z)"
      })
  void theMarksAreThoseOfALoop(String test) {
    TestSession session = new TestSession(Settings.DEFAULTS);
    String columns =
        """
        SELECT n AS id, CASE WHEN n % 11 > 0 THEN n * 7 % 61 END AS x, CASE WHEN n % 13 > 0 THEN 'y' || n * 5 % 43 END AS y,
          CASE WHEN n % 17 > 0 THEN n % 29 END AS z, nullif(n % 4, 3) AS k
        """;
    session.run("CREATE TABLE a AS " + columns + " FROM generate_series(1, 700) n");
    session.run("CREATE TABLE b AS " + columns + " FROM generate_series(600, 700) n");
    String query = "SELECT id, " + test + " FROM a ORDER BY id";

    List<String> hashed = session.rows("SET join_strategy = hash; " + query);

    assertThat(hashed).anyMatch(row -> row.endsWith("NULL")).anyMatch(row -> row.endsWith("false"));
    assertThat(hashed).isEqualTo(session.rows("SET memory_limit = '64kB'; " + query));
    assertThat(hashed).isEqualTo(session.rows("SET rewrite_steps = 0; " + query));
  }
}
