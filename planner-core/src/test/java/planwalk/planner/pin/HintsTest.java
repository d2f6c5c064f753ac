package planwalk.planner.pin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.logical.Plan;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Walk;

/** Hints reach their joins through every rewrite, or are refused. « and » mark an error's place. */
class HintsTest {
  static final String TABLES =
      """
      CREATE TABLE a AS SELECT i AS k, i % 4 AS x FROM generate_series(1, 24) s(i);
      CREATE TABLE b AS SELECT nullif(i % 13, 0) AS k, i AS y FROM generate_series(1, 40) s(i);
      CREATE TABLE c AS SELECT i * 2 AS y, i % 5 AS z FROM generate_series(1, 15) s(i);
      CREATE TABLE d AS SELECT i AS z, i AS w FROM generate_series(0, 5) s(i);
      CREATE VIEW ab AS SELECT a.k, x, y FROM a JOIN b ON a.k = b.k;
      CREATE VIEW merged AS SELECT /*+ joinOptions(join_strategy='sort_merge') */ a.k, x, y
        FROM a JOIN b ON a.k = b.k;
      CREATE VIEW unequal AS SELECT /*+ joinOptions(join_strategy='hash') */ x FROM a, b WHERE x < y;
      """;
  static final Settings SMALL =
      Settings.DEFAULTS
          .with("rows_per_page", "3")
          .with("buffer_pages", "5")
          .with("shortcuts", "off");

  private static final TestDatabase DATABASE = new TestDatabase(TABLES);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT @ * FROM a, b, c, d WHERE a.k = b.k AND b.y = c.y AND c.z = d.z",
        "SELECT @ * FROM a FULL JOIN b USING (k) LEFT JOIN c USING (y)",
        "SELECT @ * FROM a WHERE EXISTS (SELECT 1 FROM b WHERE b.k = a.k)",
        "SELECT * FROM a WHERE EXISTS (SELECT @ 1 FROM b WHERE b.k = a.k)",
        "SELECT @ k, k IN (SELECT k FROM b) FROM a",
        "SELECT @ k, (SELECT count(*) FROM b WHERE b.k = a.k) FROM a",
        "SELECT @ * FROM a, LATERAL (SELECT y FROM b WHERE b.k = a.k AND y > x ORDER BY y LIMIT 1) t",
        "SELECT @ * FROM ab JOIN c USING (y)",
        "WITH t AS (SELECT y FROM a JOIN b USING (k)) SELECT @ * FROM t JOIN c USING (y)",
        "WITH t AS (SELECT y FROM a JOIN b USING (k)) SELECT @ * FROM t JOIN t u USING (y)",
        "WITH t AS (SELECT @ y / (x + 1) AS q FROM a JOIN b USING (k)) SELECT q FROM t",
        "SELECT @ x, count(*) FROM a JOIN b USING (k) GROUP BY x",
        "WITH RECURSIVE r(n) AS (SELECT 1 UNION SELECT @ y FROM r JOIN b ON k = n) SELECT * FROM r"
      })
  void aHintForASelectReachesEveryJoinAndChangesNoRow(String sql) {
    Planning plain = DATABASE.plan(sql.replace("@", ""), SMALL);
    for (JoinAlgorithm algorithm : List.of(JoinAlgorithm.SORT_MERGE, JoinAlgorithm.NESTED_LOOP)) {
      String hint = "/*+ joinOptions(join_strategy='" + algorithm + "') */";
      Planning hinted = DATABASE.plan(sql.replace("@", hint), SMALL.with("join_strategy", "hash"));
      assertThat(joins(hinted)).extracting(it -> it.winner().algorithm()).containsOnly(algorithm);
      assertThat(rows(hinted)).isNotEmpty().isEqualTo(rows(plain));
    }
  }

  /** The setting makes every join that no hint is about a block nested loop. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\\',
      textBlock =
          """
          SELECT /*+ joinOptions(a, b, join_strategy='hash', hold=b) */ * FROM a JOIN b USING (k) | HASH b
          SELECT /*+ joinOptions(a, b, join_strategy='hash', hold=a) */ * FROM a JOIN b USING (k) | HASH a
          SELECT /*+ JOINOPTIONS(q, a, join_strategy=hash, hold=q) */ * FROM a p JOIN b q USING (k) | HASH b
          SELECT /*+ joinOptions(a, b, join_strategy='hash', hold=a) */ * FROM a WHERE EXISTS (SELECT 1 FROM b WHERE b.k = a.k) | HASH a
          SELECT /*+ joinOptions(a, b, join_strategy='grace_hash', hold=a) */ * FROM ab LEFT JOIN c USING (y) | GRACE_HASH a
          SELECT /*+ joinOptions(ab, c, join_strategy='hash', hold=c) */ * FROM ab LEFT JOIN c USING (y) | HASH c
          WITH t AS (SELECT y FROM a JOIN b USING (k)) SELECT /*+ joinOptions(t, c, join_strategy='hash', hold=c) */ * FROM t JOIN c USING (y) | HASH c
          WITH t AS (SELECT y FROM a JOIN b USING (k)) SELECT /*+ joinOptions(p, q, join_strategy='hash', hold=q) */ * FROM t p JOIN t q USING (y) | HASH t
          """)
  void aHintThatNamesAJoinPinsThatOneAlone(String sql, String pinned) {
    assertThat(joins(DATABASE.plan(sql, SMALL.with("join_strategy", "block_nested_loop"))))
        .filteredOn(it -> it.winner().algorithm() != JoinAlgorithm.BLOCK_NESTED_LOOP)
        .extracting(it -> it.winner().algorithm() + " " + it.input(it.winner().held()).name())
        .containsExactly(pinned);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\\',
      textBlock =
          """
          a, b, c, d       | * FROM a, b, c, d WHERE a.k = b.k AND b.y = c.y AND c.z = d.z | (((a b) c) d)
          d, c, b, a       | * FROM a, b, c, d WHERE a.k = b.k AND b.y = c.y AND c.z = d.z | (a (b (c d)))
          (a, b), (c, d)   | * FROM a, b, c, d WHERE a.k = b.k AND b.y = c.y AND c.z = d.z | ((a b) (c d))
          (a, d), (b, c)   | * FROM a, b, c, d WHERE a.k = b.k AND b.y = c.y AND c.z = d.z | ((a d) (b c))
          b, c             | * FROM ab JOIN c USING (y)                                    | (a (b c))
          c, ab            | * FROM ab JOIN c USING (y)                                    | ((a b) c)
          b, c, a          | * FROM ab LEFT JOIN c USING (y)                               | (a (b c))
          b, c, a          | * FROM ab WHERE y IN (SELECT y FROM c)                        | (a (b c))
          a, b, c          | * FROM ab WHERE y IN (SELECT y FROM c)                        | ((a b) c)
          c, d, b          | * FROM a WHERE EXISTS (SELECT 1 FROM b JOIN c USING (y) JOIN d USING (z) WHERE b.k = a.k) | (a (b (c d)))
          t, d, c          | * FROM (WITH t AS (SELECT y FROM ab) SELECT * FROM t JOIN c USING (y) JOIN d USING (z)) u | (((a b) d) c)
          """)
  void aFixedOrderIsFollowedWhateverTheSetting(String order, String select, String shape) {
    for (Settings settings : List.of(SMALL, SMALL.with("join_order", "as_written"))) {
      Planning hinted = DATABASE.plan("SELECT /*+ joinOrder(" + order + ") */ " + select, settings);
      assertThat(shape(hinted.chosen().plan())).isEqualTo(shape);
      assertThat(rows(hinted))
          .isNotEmpty()
          .isEqualTo(rows(DATABASE.plan("SELECT " + select, SMALL.with("rewrite_steps", "0"))));
    }
  }

  @Test
  void theSearchFindsTheOneOrderInWhichAHintCanBeFollowed() {
    TestDatabase indexed =
        new TestDatabase(TABLES + "CREATE INDEX ON a (k); CREATE INDEX ON b (y)");
    String sql =
        "SELECT /*+ joinOptions(join_strategy='index_nested_loop') */ * FROM ab JOIN c USING (y)";
    assertThat(shape(indexed.plan(sql, SMALL).chosen().plan())).isEqualTo("(a (b c))");
  }

  @Test
  void aNamedJoinKeepsItsPinOnWorkers() {
    String sql =
        "SELECT /*+ joinOptions(a, b, join_strategy='nested_loop') */ k, (SELECT max(y) FROM b WHERE b.k < a.k) FROM a";
    assertThat(joins(DATABASE.plan(sql, SMALL.with("workers", "3"))))
        .filteredOn(it -> it.winner().algorithm() == JoinAlgorithm.NESTED_LOOP)
        .hasSize(1);
  }

  @Test
  void aViewKeepsItsHintAndTheNearestHintWins() {
    String sql =
        "SELECT /*+ joinOptions(join_strategy='grace_hash') %s */ * FROM merged LEFT JOIN c USING (y)";
    assertThat(algorithms(sql.formatted("")))
        .containsExactly(JoinAlgorithm.SORT_MERGE, JoinAlgorithm.GRACE_HASH);
    assertThat(algorithms(sql.formatted("joinOptions(a, b, join_strategy='nested_loop')")))
        .containsExactly(JoinAlgorithm.NESTED_LOOP, JoinAlgorithm.GRACE_HASH);
  }

  @Test
  void eachCopyOfAWithQueryKeepsItsHint() {
    String sql =
        """
        WITH t AS (SELECT /*+ joinOptions(join_strategy='sort_merge') */ y / (x + 1) AS q FROM a JOIN b USING (k))
        SELECT (SELECT max(q) FROM t), (SELECT min(q) FROM t) FROM d
        """;
    assertThat(algorithms(sql)).filteredOn(JoinAlgorithm.SORT_MERGE::equals).hasSize(2);
  }

  @Test
  void aJoinOfThePlannersOwnFollowsOnlyIfItCan() {
    String sql =
        "SELECT /*+ joinOptions(join_strategy='sort_merge') */ x, count(DISTINCT y) FROM ab GROUP BY ROLLUP (x)";
    assertThat(algorithms(sql)).hasSize(2).containsOnlyOnce(JoinAlgorithm.SORT_MERGE);
    assertThat(algorithms(sql.replace("sort_merge", "nested_loop")))
        .containsOnly(JoinAlgorithm.NESTED_LOOP);
  }

  @Test
  void aHeldSideOutranksTheOrderAsWritten() {
    String sql =
        "SELECT /*+ joinOptions(a, b, hold=a, join_strategy='hash') */ * FROM a JOIN b USING (k)";
    Choice.Algorithm join =
        joins(DATABASE.plan(sql, SMALL.with("join_order", "as_written"))).getFirst();
    assertThat(join.input(join.winner().held()).name()).isEqualTo("a");
    assertThat(join.pinned().orElseThrow()).contains("A hint pins the hybrid hash join", "holds a");
  }

  @Test
  void theStepsBeforeAJoinExistsStillRun() {
    String sql =
        "SELECT /*+ joinOptions(join_strategy='hash') */ * FROM a WHERE k IN (SELECT k FROM b)";
    Planning planning = DATABASE.plan(sql, SMALL);
    Inspector inspector =
        new Inspector(new Walk(sql, SMALL, planning, TestDatabase.run(planning, SMALL)));
    for (int step = 0; step <= planning.stepCount(); step++) {
      assertThat(inspector.run(step, new Cancellation()).rows()).isEqualTo(12);
    }
    assertThat(
            catchThrowableOfType(
                SqlException.class, () -> DATABASE.plan(sql, SMALL.with("rewrite_steps", "0"))))
        .hasMessageContaining("is run again for each row of a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\\',
      textBlock =
          """
          SELECT /*+ «joinOption»(join_strategy='hash') */ * FROM ab | 22023 | unknown hint "joinOption"
          SELECT /*+ joinOptions(«strategy»='hash') */ * FROM ab | 22023 | unknown option
          SELECT /*+ joinOptions(join_strategy=«'merge'») */ * FROM ab | 22023 | unknown join_strategy "merge"
          SELECT /*+ joinOptions(join_distribution=«'hash'») */ * FROM ab | 22023 | unknown join_distribution
          SELECT /*+ joinOptions(join_strategy='hash', «join_strategy»='hash') */ * FROM ab | 42601 | given twice
          SELECT «/*+ */» * FROM ab | 42601 | empty
          SELECT /*+ «joinOptions()» */ * FROM ab | 42601 | asks for nothing
          SELECT /*+ joinOptions«(»a */ * FROM ab | 42601 | syntax error
          SELECT /*+ «joinOptions(a, hold=a)» */ * FROM ab | 42601 | two tables
          SELECT /*+ «joinOptions(a, b, hold=c)» */ * FROM ab, c | 42601 | hold must be
          SELECT /*+ «joinOrder(a)» */ * FROM ab | 42601 | two tables
          SELECT /*+ joinOrder(a, b, «a») */ * FROM ab | 42712 | twice
          SELECT * FROM a «/*+ joinOrder(a, b) */», b | 42601 | straight after SELECT
          SELECT /*+ joinOptions(a, «e», hold=a) */ * FROM ab | 42P01 | no table called "e"
          SELECT /*+ joinOptions(«a», c, hold=c) */ * FROM a p, a q, c | 42712 | more than one
          SELECT /*+ «joinOptions(join_strategy='hash')» */ * FROM a | 0A000 | has no join
          SELECT /*+ «joinOptions(join_strategy='shuffle')» */ * FROM a | 0A000 | has no join
          SELECT * FROM b, (SELECT /*+ «joinOptions(join_strategy='hash')» */ * FROM a) t | 0A000 | has no join
          SELECT /*+ «joinOptions(a, b, hold=a)» */ k FROM a UNION SELECT k FROM b | 0A000 | no join brings a and b together
          SELECT /*+ «joinOptions(a, domain#1, hold=a)» */ * FROM ab | 0A000 | does not read domain#1
          SELECT /*+ «joinOptions(join_strategy='hash')» */ * FROM a, b WHERE x < y | 0A000 | no equality to hash on
          SELECT /*+ «joinOptions(join_strategy='index_nested_loop')» */ * FROM ab | 0A000 | has an index
          SELECT /*+ «joinOptions(a, b, join_strategy='hash', hold=a)» */ k IN (SELECT k FROM b) FROM a | 0A000 | must hold its right side
          SELECT /*+ joinOptions(a, b, hold=a) «joinOptions(b, a, hold=b)» */ * FROM ab | 0A000 | another hint
          SELECT /*+ «joinOrder(a, b, c)» */ * FROM a LEFT JOIN (b JOIN c USING (y)) USING (k) | 0A000 | a and b cannot be joined with each other
          SELECT /*+ «joinOrder(b, c)» */ * FROM (SELECT y FROM ab LIMIT 5) t JOIN c USING (y) | 0A000 | b and c cannot be joined with each other
          SELECT /*+ «joinOrder(a, b)» */ k FROM a UNION SELECT k FROM b | 0A000 | no join brings
          SELECT /*+ «joinOrder(a, b)» joinOrder(b, c) */ * FROM ab JOIN c USING (y) | 0A000 | cannot be joined
          SELECT * FROM «unequal» | 0A000 | no equality to hash on
          """)
  void aHintThatCannotBeFollowedIsRefused(String marked, String state, String message) {
    assertRefused(marked, state, message);
  }

  static void assertRefused(String marked, String state, String message) {
    String sql = marked.replace("«", "").replace("»", "");
    SqlException error = catchThrowableOfType(SqlException.class, () -> DATABASE.plan(sql, SMALL));
    assertThat(error).hasMessageContaining(message);
    assertThat(error.state().code()).isEqualTo(state);
    assertThat(
            new StringBuilder(sql)
                .insert(error.span().end(), '»')
                .insert(error.span().start(), '«'))
        .hasToString(marked);
  }

  /** Such as "(a (b c))", with each pair in the order of the alphabet. */
  private static String shape(Plan plan) {
    if (plan instanceof Plan.Scan scan) {
      return scan.table().name();
    }
    List<String> inputs =
        plan.inputs().stream()
            .map(HintsTest::shape)
            .sorted(Comparator.comparing(it -> it.replace("(", "")))
            .toList();
    return inputs.size() == 1 ? inputs.getFirst() : "(" + String.join(" ", inputs) + ")";
  }

  private static List<JoinAlgorithm> algorithms(String sql) {
    return joins(DATABASE.plan(sql, SMALL)).stream().map(it -> it.winner().algorithm()).toList();
  }

  static List<Choice.Algorithm> joins(Planning planning) {
    return planning.choices().stream()
        .filter(Choice.Algorithm.class::isInstance)
        .map(Choice.Algorithm.class::cast)
        .toList();
  }

  static List<String> rows(Planning planning) {
    return TestDatabase.sortedRows(TestDatabase.run(planning, SMALL).orThrow());
  }
}
