package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.settings.Settings;

/** The shortcuts for inequalities give the rows that comparing every pair does. */
class RangeJoinTest {
  private static final TestSession test = new TestSession(Settings.DEFAULTS);

  @BeforeAll
  static void makeTables() {
    String columns =
        """
        SELECT n AS id, nullif(n % 3, 2) AS k, nullif(n * 37 % 101, 5) - 50 AS x, n * 13 % 17 AS w,
          (n * 37 % 101 - 50) / 4.0::float8 AS f, 'sometext' || n * 7 % 53 AS long_text,
          nullif((n * 7 % 53)::text, '3') AS t, DATE '2020-01-01' + n * 11 % 90 AS d,
          (n * 37 % 101 - 50) / 7.0 AS quotient, nullif(n % 9, 4) * INTERVAL '5 hours' AS span,
          (n * 37 % 101 - 50)::numeric(30, 2) * CASE WHEN n % 40 = 0 THEN 100000000000000000 ELSE 1 END AS wide
        """;
    test.run("CREATE TABLE a AS " + columns + " FROM generate_series(1, 200) n");
    test.run("CREATE TABLE b AS " + columns + " FROM generate_series(101, 330) n");
    test.run("CREATE TABLE big AS " + columns + " FROM generate_series(1, 1100) n");
  }

  static Stream<String> conditions() {
    return Stream.of(
        "a.x < b.x - 60",
        "a.x BETWEEN b.x - 2 AND b.x + 1",
        "a.x >= b.x AND a.x < b.x + b.w",
        "a.x > b.x + 30 AND a.w > b.w + 5",
        "a.f <= b.f AND b.f <= a.f",
        "a.t > b.t AND a.long_text < b.long_text",
        "a.d + 3 > b.d AND b.d >= a.d AND a.id <> b.id",
        "a.quotient BETWEEN b.quotient AND b.quotient + 0.2",
        "a.wide >= b.wide AND b.wide >= a.wide",
        "a.span < b.span AND a.x > b.x + 80",
        "a.x + b.x > 90 AND a.w < b.w");
  }

  @ParameterizedTest
  @MethodSource("conditions")
  void everyKindOfJoinGivesTheSameRows(String condition) {
    String pairs = "SELECT count(*), count(a.id), sum(a.id * 1000 + b.id) FROM a %s b ON %s";
    assertThat(explain(pairs.formatted("JOIN", condition))).contains("held rows were sorted");
    assertThat(explain(pairs.formatted("JOIN", "a.k = b.k AND " + condition)))
        .contains("held rows were sorted");
    for (String query :
        List.of(
            pairs.formatted("JOIN", condition),
            pairs.formatted("FULL JOIN", condition),
            pairs.formatted("LEFT JOIN", "a.k = b.k AND " + condition),
            "SELECT id FROM a WHERE NOT EXISTS (SELECT 1 FROM b WHERE %s)".formatted(condition),
            "SELECT id, w IN (SELECT nullif(b.w, 3) FROM b WHERE %s) FROM a"
                .formatted(condition))) {
      assertSameWithoutShortcuts(query);
    }
  }

  @Test
  void aGuardStillProtectsABound() {
    assertSameWithoutShortcuts(
        "SELECT count(*) FROM a JOIN b ON a.w * b.w <> 0 AND 100 / a.w < 90 / b.w");
    assertThat(test.error("SELECT count(*) FROM a JOIN b ON 100 / a.w < b.x").state().code())
        .isEqualTo("22012");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id, x + 49 > ALL (SELECT x FROM big) FROM a",
        "SELECT id, x >= ANY (SELECT w * 3 FROM big) FROM a",
        "SELECT id, t < ALL (SELECT t FROM big WHERE big.k = a.k) FROM a",
        "SELECT id, f <= ANY (SELECT -f - 9 FROM big WHERE big.w < a.w) FROM a",
        "SELECT id FROM a WHERE EXISTS (SELECT 1 FROM big WHERE big.x > a.x + 70)",
        "SELECT id FROM a WHERE NOT EXISTS (SELECT 1 FROM big WHERE big.w = a.w AND a.d > big.d + 9)"
      })
  void theExtremesDecideAnInequality(String query) {
    assertThat(explain(query)).containsPattern("Aggregate  (min|max)");
    assertSameWithoutShortcuts(query);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT count(*), count(big.x), sum(big.x), avg(big.x) FROM a JOIN big ON a.w = big.w",
        "SELECT count(*), sum(big.wide), avg(big.quotient) FROM a JOIN big ON a.w = big.w + 99",
        "SELECT a.k, big.k, min(big.t), max(a.t), count(DISTINCT a.x) FROM big JOIN a ON a.w < big.w GROUP BY 1, 2",
        "SELECT a.id, avg(big.wide) FILTER (WHERE big.w = 3), count(*) FROM a JOIN big ON big.w < a.k * 4 GROUP BY 1",
        "SELECT id, (SELECT avg(big.x) FROM big WHERE big.w < a.w) FROM a"
      })
  void aSideThatTheJoinMultipliesIsAggregatedFirst(String query) {
    assertThat(explain(query))
        .containsPattern("(?s)Aggregate.*Join.*Aggregate [^\n]* by big\\.[kw]");
    assertSameWithoutShortcuts(query);
  }

  @Test
  void aValueOfTheGroupIsComputedBeforeTheJoinUnlessItReplacesNull() {
    String query = "SELECT id, (SELECT %s FROM b WHERE b.k = big.k) FROM big";
    String strict = query.formatted("1.5 * avg(b.x)");
    String lenient = query.formatted("1.5 * coalesce(avg(b.x), 2)");

    assertThat(explain(strict)).containsPattern("Left join.*held: Project  1.5");
    assertSameWithoutShortcuts(strict);
    assertSameWithoutShortcuts(lenient);
  }

  @Test
  void aSumOfBothSidesIsLeftAboveTheJoin() {
    String query = "SELECT sum(a.x), sum(big.x) FROM a JOIN big ON a.w = big.w";
    assertThat(explain(query)).doesNotContain(" by ");
  }

  private static String explain(String query) {
    return String.join(" ", test.rows("EXPLAIN ANALYZE " + query)).replaceAll(" {3,}", " ");
  }

  private static void assertSameWithoutShortcuts(String query) {
    List<String> slow = test.rows("SET shortcuts = off; " + query);
    List<String> fast = test.rows("SET shortcuts = on; " + query);
    assertThat(fast.stream().sorted().toList())
        .as(query)
        .isEqualTo(slow.stream().sorted().toList());
  }
}
