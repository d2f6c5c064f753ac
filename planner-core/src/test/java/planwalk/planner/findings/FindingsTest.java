package planwalk.planner.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.findings.Finding.Kind;
import planwalk.planner.walk.Walk;

/** Each finding, beside a near miss that must not have it. */
class FindingsTest {
  private static final String TABLES =
      """
      CREATE TABLE s (id INT PRIMARY KEY, dept INT);
      INSERT INTO s VALUES (1, 1), (2, 1), (3, 1), (4, 2), (5, NULL);
      CREATE TABLE e (student INT, grade INT);
      INSERT INTO e VALUES (1, 90), (1, 70), (1, 60), (2, 80), (NULL, 50);
      CREATE TABLE big (k INT, v INT);
      INSERT INTO big SELECT n, n FROM generate_series(1, 60) g (n);
      CREATE TABLE hot (k INT, v INT);
      INSERT INTO hot SELECT CASE WHEN n <= 30 THEN 7 ELSE n END, n FROM generate_series(1, 40) g (n);
      """;
  private static final String CLASSROOM = "SET rows_per_page = 3; SET buffer_pages = 4;";

  private static Walk walk(String script) {
    return new TestDatabase(TABLES).walk(script);
  }

  private static List<String> found(Kind kind, String script) {
    return Findings.of(walk(script), new Cancellation()).stream()
        .filter(finding -> finding.kind() == kind)
        .map(finding -> finding.title() + ": " + finding.sentence())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "SET decorrelate = off;", "SET rewrite_steps = 0;", "SET semantics = spark;"})
  void notInIsEmptiedByANull(String settings) {
    assertThat(
            found(
                Kind.NOT_IN_NULL,
                settings + "SELECT * FROM s WHERE id NOT IN (SELECT student FROM e)"))
        .singleElement()
        .asString()
        .contains("a NULL (from row 5 of e)", "for 3 rows with no match");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM s WHERE id NOT IN (SELECT student FROM e WHERE student IS NOT NULL)",
        "SELECT * FROM s WHERE id < 3 AND id NOT IN (SELECT student FROM e)",
        "SELECT * FROM s WHERE dept NOT IN (SELECT k FROM big)",
        "SELECT * FROM s WHERE id + 10 IN (SELECT student FROM e)"
      })
  void notInIsEmptyForOtherReasons(String query) {
    assertThat(found(Kind.NOT_IN_NULL, query)).isEmpty();
  }

  @Test
  void aWhereMakesAnOuterJoinInner() {
    String join = "SELECT * FROM s LEFT JOIN e ON e.student = s.id ";
    assertThat(found(Kind.OUTER_TO_INNER, join + "WHERE e.grade > 65"))
        .singleElement()
        .asString()
        .startsWith("A filter made the left join an inner join: e.grade > 65 is never TRUE");
    assertThat(found(Kind.OUTER_TO_INNER, join + "AND e.grade > 65")).isEmpty();
    assertThat(found(Kind.OUTER_TO_INNER, join + "WHERE e.grade IS NULL")).isEmpty();
    assertThat(
            found(
                Kind.OUTER_TO_INNER,
                "SELECT * FROM s WHERE 1 < (SELECT max(grade) FROM e WHERE student = id)"))
        .isEmpty();
  }

  @Test
  void aForgottenConditionMakesACrossJoin() {
    assertThat(found(Kind.CROSS_JOIN, "SELECT * FROM s, e WHERE grade > 65"))
        .singleElement()
        .asString()
        .contains("5 × 3 = 15 rows");
    assertThat(found(Kind.CROSS_JOIN, "SELECT * FROM s, e, big WHERE student = id")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM s CROSS JOIN e",
        "SELECT * FROM s JOIN e ON true",
        "SELECT * FROM s, e WHERE student < id",
        "SELECT * FROM s, (SELECT max(grade) FROM e) m",
        "SET join_order = as_written; SELECT * FROM s, big, e WHERE student = id AND grade = k"
      })
  void aCrossJoinIsMeantOrOnlyAStep(String query) {
    assertThat(found(Kind.CROSS_JOIN, query)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "nested_loop", "sort_merge", "hash"})
  void aKeyThatRepeatsOnBothSidesMultipliesRows(String strategy) {
    String settings = "SET join_strategy = " + strategy + ";";
    assertThat(
            found(Kind.MULTIPLIED_ROWS, settings + "SELECT * FROM hot a JOIN hot b ON a.k = b.k"))
        .singleElement()
        .asString()
        .contains("40 and 40 rows went in, and 910 came out", "a.k is 7 in 30 rows");
    assertThat(found(Kind.MULTIPLIED_ROWS, settings + "SELECT * FROM big JOIN hot USING (k)"))
        .isEmpty();
  }

  @Test
  void aKeyThatOverloadsOneWorkerIsHot() {
    String settings = "SET workers = 4; SET join_distribution = shuffle; SET shortcuts = off;";
    assertThat(found(Kind.HOT_KEY, settings + "SELECT * FROM hot JOIN big ON hot.k = big.v"))
        .singleElement()
        .asString()
        .contains("hot.k = 7 is a hot key", "30 of the 40 rows", "an even share is 10");
    assertThat(found(Kind.HOT_KEY, settings + "SELECT * FROM hot JOIN big ON hot.v = big.v"))
        .isEmpty();
    // These keys all go to one worker, and yet none of them is common.
    String unlucky = "SET hash_function = modulo; SELECT * FROM hot JOIN big ON hot.v * 4 = big.v";
    assertThat(found(Kind.HOT_KEY, settings + unlucky)).isEmpty();
  }

  @Test
  void aKeyTooLargeForMemoryIsHot() {
    String settings = CLASSROOM + "SET join_strategy = hash; SET join_order = as_written;";
    assertThat(found(Kind.HOT_KEY, settings + "SELECT * FROM hot a JOIN hot b ON a.k = b.k"))
        .singleElement()
        .asString()
        .contains(".k = 7 is a hot key", "30 of the 40 rows");
    String even = settings + "SELECT * FROM hot a JOIN hot b ON a.v = b.v";
    assertThat(found(Kind.SPILL, even)).hasSize(1);
    assertThat(found(Kind.HOT_KEY, even)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM big ORDER BY v DESC",
        "SELECT v, count(*) FROM big GROUP BY v",
        "SELECT * FROM big a JOIN big b USING (k)"
      })
  void theFramesThatASpillAsksForAreTheFewestThatAvoidIt(String query) {
    String settings = CLASSROOM + "SET join_strategy = hash;";
    int frames = Integer.parseInt(advice("buffer_pages = (\\d+)", settings + query));
    assertThat(found(Kind.SPILL, settings + "SET buffer_pages = " + frames + ";" + query))
        .isEmpty();
    assertThat(found(Kind.SPILL, settings + "SET buffer_pages = " + (frames - 1) + ";" + query))
        .hasSize(1);
  }

  @Test
  void theMemoryThatASpillAsksForAvoidsIt() {
    String query = "SELECT n FROM generate_series(1, 100000) g (n) ORDER BY -n";
    String memory = advice("memory_limit = ('\\w+')", "SET memory_limit = '512kB';" + query);
    assertThat(walk("SET memory_limit = " + memory + ";" + query).outcome().counters().pageWrites())
        .isZero();
  }

  @Test
  void noMemoryStopsGraceFromWriting() {
    assertThat(
            found(
                Kind.SPILL,
                CLASSROOM
                    + "SET join_strategy = grace_hash; SELECT * FROM big a JOIN big b USING (k)"))
        .singleElement()
        .asString()
        .contains("No budget avoids that");
  }

  @Test
  void anEstimateIsFarOffOnlyFromTenTimes() {
    String table = "CREATE TABLE t AS SELECT n FROM generate_series(1, 900) g (n);";
    assertThat(found(Kind.ESTIMATE, table + "SELECT * FROM t a, t b WHERE a.n < b.n - 850"))
        .singleElement()
        .asString()
        .contains("and got 1,225:");
    assertThat(found(Kind.ESTIMATE, table + "SELECT * FROM t a, t b WHERE a.n < b.n - 500"))
        .isEmpty();
  }

  @Test
  void anInputThatOnlyALimitEndsIsNotCountedToItsEnd() {
    String query =
        "WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT * FROM r, big LIMIT 5";
    assertThat(
            found(
                Kind.CROSS_JOIN,
                "SET join_order = as_written; SET rows_per_page = 3; SET buffer_pages = 4;"
                    + query))
        .singleElement()
        .asString()
        .doesNotContain("×");
  }

  @Test
  void aHealthyQueryHasNone() {
    Walk walk =
        walk("SELECT dept, avg(grade) FROM s LEFT JOIN e ON student = id GROUP BY dept ORDER BY 1");
    assertThat(Findings.of(walk, new Cancellation())).isEmpty();
  }

  private static String advice(String pattern, String script) {
    String sentence = found(Kind.SPILL, script).getFirst();
    Matcher advice = Pattern.compile(pattern).matcher(sentence);
    assertThat(advice.find()).as(sentence).isTrue();
    return advice.group(1);
  }
}
