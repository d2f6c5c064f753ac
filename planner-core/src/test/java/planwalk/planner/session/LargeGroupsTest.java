package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.settings.Settings;

/** Sorts, windows and groupings that are large enough for their shortcuts and for threads. */
class LargeGroupsTest {
  private static final TestSession test = new TestSession(Settings.DEFAULTS);

  /** With a number for its frames, a window that spills finds its aggregates in a tree. */
  private static final String TEXTBOOK =
      "SET shortcuts = off; SET threads = 1; SET buffer_pages = 5; SET rows_per_page = 200;";

  private static final String FAST =
      "SET shortcuts = on; SET threads = 3; SET buffer_pages = auto; SET rows_per_page = 50;";

  @BeforeAll
  static void makeTable() {
    test.run(
        """
        CREATE TABLE t AS
        SELECT n AS id, nullif(n % 23, 2) AS k, nullif(n * 37 % 101, 5) - 50 AS x,
          (n * 37 % 1009 - 50) / 4.0::float8 AS f, nullif('sometext' || n * 7 % 530, 'sometext3') AS s,
          DATE '2020-01-01' + n * 11 % 90 AS d, (n * 37 % 1013 - 50) / 7.0 AS quotient,
          nullif(n % 900, 4) * INTERVAL '5 hours' AS span,
          (n * 37 % 101 - 50)::numeric(30, 2) * CASE WHEN n % 400 = 0 THEN 100000000000000000 ELSE 1 END AS wide
        FROM generate_series(1, 3000) n
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x", "x DESC", "f DESC", "d NULLS FIRST", "quotient", "span", "wide DESC"})
  void theFirstRowsAreFoundWithoutSortingAll(String order) {
    for (String query :
        List.of(
            "SELECT id FROM t ORDER BY %s, id LIMIT 7 OFFSET 2",
            "SELECT id, r FROM (SELECT id, rank() OVER (PARTITION BY k ORDER BY %s) r FROM t) w WHERE r < 4",
            "SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY k ORDER BY %s, id) r FROM t) w WHERE r = 2")) {
      assertThat(explain(query.formatted(order))).contains("Only the first few rows");
      assertSameAsTheTextbook(query.formatted(order));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id FROM (SELECT id, dense_rank() OVER (ORDER BY x) r FROM t) w WHERE r <= 2",
        "SELECT id, n FROM (SELECT id, rank() OVER w r, lead(id, 40) OVER w n FROM t WINDOW w AS (ORDER BY x, id)) w WHERE r <= 2",
        "SELECT id FROM (SELECT id, rank() OVER (ORDER BY x) r FROM t) w WHERE r <= 2 OR id = 2900",
        "SELECT id FROM (SELECT id, rank() OVER (ORDER BY x) r FROM t) w WHERE 2950 <= r"
      })
  void aReaderOfLaterRowsGetsThemAll(String query) {
    assertThat(explain(query)).doesNotContain("Only the first few rows");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PARTITION BY k ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING",
        "PARTITION BY k ORDER BY d",
        "PARTITION BY k ORDER BY s, id ROWS BETWEEN 5 PRECEDING AND 2 PRECEDING",
        "PARTITION BY s ORDER BY id ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING",
        "PARTITION BY k ORDER BY x DESC RANGE BETWEEN 3 PRECEDING AND 1 FOLLOWING",
        "ORDER BY d RANGE BETWEEN INTERVAL '2 days' PRECEDING AND CURRENT ROW"
      })
  void slidingFramesAgreeWithTheTree(String window) {
    assertSameAsTheTextbook(
        """
        SELECT id, count(s) OVER w, sum(x) OVER w, avg(x) FILTER (WHERE id %% 3 > 0) OVER w,
          min(x) OVER w, max(d) OVER w, sum(wide) OVER w FROM t WINDOW w AS (%s)
        """
            .formatted(window));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT k, x, count(*), avg(id), max(s), stddev(id) FROM t GROUP BY k, x",
        "SELECT d, count(DISTINCT x), sum(wide), min(quotient) FROM t GROUP BY d",
        "SELECT k, x FROM t WHERE id > 900 EXCEPT ALL SELECT k, x FROM t WHERE id < 1500"
      })
  void closeKeysAreIndexedDirectly(String query) {
    assertThat(explain(query)).contains("The keys lay close");
    assertSameAsTheTextbook(query);
  }

  @ParameterizedTest
  @ValueSource(strings = {"id > 0", "id + 0 < 0 OR id * 2 = -1 OR x > 99"})
  void aRollupAggregatesItsRowsOnce(String condition) {
    assertSameAsTheTextbook(
        "SELECT k, d > DATE '2020-02-01', count(*), avg(x), min(s) FROM t WHERE %s GROUP BY ROLLUP (1, 2)"
            .formatted(condition));
    String query =
        "SELECT k, count(*), sum(x), count(DISTINCT k) FROM t WHERE %s GROUP BY CUBE (k)";
    assertThat(explain(query.formatted("id > 0"))).contains("sum(sum(x)");
    assertSameAsTheTextbook(query.formatted(condition));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PARTITION BY k", "PARTITION BY s, id % 2", ""})
  void aggregatesOfWholePartitionsNeedNoSort(String window) {
    String query =
        "SELECT id, count(*) OVER w, avg(x) FILTER (WHERE x > 40) OVER w, max(s) OVER w, min(s) OVER w FROM t WINDOW w AS (%s)"
            .formatted(window);
    assertThat(explain(query)).contains("its whole partition");
    assertSameAsTheTextbook(query);
  }

  @Test
  void threadsAgreeOnThePartitionsTotals() {
    String query =
        """
        SELECT count(*) FROM (SELECT i, max(i) OVER (PARTITION BY i % 5000) m FROM generate_series(1, 60000) i) w
        WHERE m = 55001 + (i - 1) % 5000
        """;
    assertThat(test.rows(FAST + query)).containsExactly("60000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET workers = 2; SET threads = 6; SELECT id FROM t ORDER BY id DESC",
        "WITH s AS (SELECT id FROM t ORDER BY id DESC) SELECT id FROM s WHERE EXISTS (SELECT FROM s)"
      })
  void threadsKeepASortsOrder(String script) {
    List<String> rows = test.rows(FAST + script);
    test.run("SET workers = 1");
    assertThat(rows).isEqualTo(IntStream.range(0, 3000).mapToObj(i -> "" + (3000 - i)).toList());
  }

  @Test
  void manyDistinctStringsAreJoinedInOrder() {
    String query =
        """
        SET threads = 2;
        SELECT string_agg(DISTINCT s, '' ORDER BY s) = string_agg(s, '' ORDER BY s)
        FROM (SELECT i::text s FROM generate_series(1, 75000) i) numbers
        """;
    assertThat(new TestSession(Settings.DEFAULTS).rows(query)).containsExactly("true");
  }

  /** With ample memory the threads keep backlogs. With less they must catch up, or spill too. */
  @ParameterizedTest
  @ValueSource(strings = {"1GB", "24MB"})
  void manyScatteredGroupsAreCountedOnce(String memory) {
    String query =
        """
        SELECT count(*), sum(n), max(n), sum(total) FROM (
          SELECT count(*) n, sum(i) total FROM generate_series(1, 360000) i
          GROUP BY i % 300000 * 1000003::bigint) g
        """;
    String settings = "SET threads = 2; SET memory_limit = '%s';".formatted(memory);
    assertThat(new TestSession(Settings.DEFAULTS).rows(settings + query))
        .containsExactly("300000 | 360000 | 2 | 64800180000");
  }

  private static String explain(String query) {
    return String.join(" ", test.rows(FAST + "EXPLAIN ANALYZE " + query));
  }

  private static void assertSameAsTheTextbook(String query) {
    List<String> slow = test.rows(TEXTBOOK + query);
    List<String> fast = test.rows(FAST + query);
    assertThat(fast.stream().sorted().toList())
        .as(query)
        .isEqualTo(slow.stream().sorted().toList());
  }
}
