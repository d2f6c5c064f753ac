package planwalk.planner.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Outcome;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.JoinSearch;
import planwalk.planner.walk.Planning;

class JoinOrderTest {
  private static final int TABLES = 6;
  private static final TestDatabase DATABASE = new TestDatabase(tables(12));

  private static final Settings CLASSROOM =
      Settings.DEFAULTS
          .with("buffer_pages", "5")
          .with("rows_per_page", "3")
          .with("shortcuts", "off");

  /** Table i has column kj for its link with table j, and each column has its own few values. */
  private static String tables(int fewestRows) {
    Random random = new Random(1);
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < TABLES; i++) {
      String columns =
          IntStream.range(0, TABLES)
              .mapToObj(j -> "nullif(n %% %d, 7) AS k%d".formatted(random.nextInt(5, 14), j))
              .collect(Collectors.joining(", "));
      script.append(
          "CREATE TABLE t%d AS SELECT %s FROM generate_series(1, %d) g (n);"
              .formatted(i, columns, random.nextInt(fewestRows, 3 * fewestRows)));
    }
    return script.toString();
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("random.seeds", 20));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyGraphGivesTheRowsOfThePlanAsWritten(int seed) {
    Random random = new Random(seed);
    int size = random.nextInt(3, 5);
    List<String> conditions = new ArrayList<>(List.of(exists(random, 0)));
    for (int i = 0; i < size + 1; i++) {
      conditions.add(
          "%s %s %s"
              .formatted(
                  column(random, size),
                  List.of("=", "=", "=", "<", "IS NOT DISTINCT FROM").get(random.nextInt(5)),
                  column(random, size)
                      + (random.nextInt(6) == 0 ? "+" + column(random, size) : "")));
    }
    String sql = select(size, conditions).replace("*", "count(*), sum(t0.k0 * t1.k1 + t2.k2)");
    assertThat(rows(sql, Settings.DEFAULTS))
        .as(sql)
        .isEqualTo(rows(sql, Settings.DEFAULTS.with("join_order", "as_written")));
  }

  @Test
  void pastItsBudgetTheSearchTurnsGreedyAndSaysSo() {
    assertThat(search(star(8)).method()).isEqualTo(JoinSearch.Method.CHEAPEST);
    assertThat(search(star(12)).method()).isEqualTo(JoinSearch.Method.GREEDY);
    assertThat(moments(star(12)).get(1).why()).contains("over 2,000 joins to try", "greedy");
  }

  @Test
  void moreTablesThanAWordHasBitsAreOrderedToo() {
    String sql =
        "SELECT count(*), count(s69.n) FROM generate_series(1, 9) s0 (n)"
            + IntStream.range(1, 70)
                .mapToObj(
                    i ->
                        " %s JOIN generate_series(1, %d) s%d (n) ON s%3$d.n = s%d.n"
                            .formatted(
                                i % 3 == 0 ? "LEFT" : "",
                                i == 69 ? 4 : 9,
                                i,
                                i / 3 * 3 == i - 1 ? 0 : i - 1))
                .collect(Collectors.joining());
    assertThat(search(sql).relations()).hasSize(70);
    assertThat(rows(sql, Settings.DEFAULTS)).containsExactly("[9, 4]");
  }

  @Test
  void onlyTablesThatNothingLinksAreCrossJoined() {
    JoinSearch search = search(select(4, List.of("t1.k2 = t2.k1", "t2.k3 = t3.k2")));
    assertThat(pairs(search))
        .containsExactlyInAnyOrder("t0 × t1", "t0 × t2", "t0 × t3", "t1 ⋈ t2", "t2 ⋈ t3");
  }

  @Test
  void anEqualityThatFollowsFromTwoOthersIsAnEdge() {
    JoinSearch search = search(select(3, List.of("t0.k0 = t1.k0", "t1.k0 = t2.k0")));
    assertThat(search.links())
        .filteredOn(JoinSearch.Link::isInferred)
        .extracting(JoinSearch.Link::predicate)
        .containsExactly("t0.k0 = t2.k0");
    assertThat(pairs(search)).contains("t0 ⋈ t2");
  }

  @Test
  void leftJoinsAssociateOnlyIfNullsCannotMatch() {
    String sql = "SELECT * FROM t0 LEFT JOIN t1 ON t0.k1 = t1.k0 LEFT JOIN t2 ON t1.k2 %s t2.k1";
    assertThat(pairs(search(sql.formatted("=")))).contains("t1 left join t2");
    assertThat(pairs(search(sql.formatted("IS NOT DISTINCT FROM"))))
        .containsExactly("t0 left join t1");
  }

  @Test
  void aSizeThatNoValidSetHasIsLeftOut() {
    JoinSearch search =
        search(
            "SELECT * FROM (t0 JOIN t1 ON t0.k1 = t1.k0) FULL JOIN (t2 JOIN t3 ON t2.k3 = t3.k2) ON t0.k2 = t2.k0");
    assertThat(search.levels())
        .extracting(JoinSearch.Level::name)
        .containsExactly("2 tables", "4 tables");
  }

  @Test
  void nothingMovesAcrossWhatCanFail() {
    for (String pinned :
        List.of(
            "t0 LEFT JOIN t1 ON t0.k1 / t1.k0 = 1",
            "t0 JOIN t1 ON t0.k1 = t1.k0 AND t0.k2 / t1.k2 = 1")) {
      JoinSearch search =
          search("SELECT * FROM " + pinned + " JOIN t2 ON t0.k2 = t2.k0 JOIN t3 ON t0.k3 = t3.k0");
      assertThat(search.relations()).hasSize(3);
      assertThat(search.relations().getFirst().limit()).contains("can fail");
    }
  }

  @Test
  void aSingleJoinSeesOnlyTheRowsThatReachedItAsWritten() {
    String sql =
        """
        SELECT (SELECT t3.k0 FROM t3 WHERE t3.k1 = t0.k1) FROM t0, t1, t2
        WHERE t0.k0 = t1.k0 AND t1.k1 = t2.k1 AND t2.k2 + t0.k2 < 0""";
    assertThat(rows(sql, CLASSROOM)).isEmpty();
    assertThatThrownBy(() -> rows(sql.replace("< 0", "> 0"), CLASSROOM))
        .hasMessageContaining("more than one row");
  }

  @Test
  void aDearerMergeJoinWinsIfItSparesTheSort() {
    String sql = "SELECT t0.k1 FROM t0 JOIN t1 ON t0.k1 = t1.k0";
    assertThat(algorithms(sql)).doesNotContain(JoinAlgorithm.SORT_MERGE);
    assertThat(algorithms(sql + " ORDER BY 1")).containsExactly(JoinAlgorithm.SORT_MERGE);
    assertThat(sorts(sql + " ORDER BY 1")).isFalse();
    assertThat(sorts(sql + " ORDER BY 1 DESC")).isTrue();
    assertThat(sorts(sql + " ORDER BY t0.k1, t0.k2")).isTrue();
  }

  @Test
  void aDearerMergeJoinWinsIfALaterOneNeedsItsOrder() {
    String sql = select(3, List.of("t0.k0 = t1.k0", "t1.k0 = t2.k0")) + " ORDER BY t2.k0";
    assertThat(algorithms(sql)).containsExactly(JoinAlgorithm.SORT_MERGE, JoinAlgorithm.SORT_MERGE);
    assertThat(sorts(sql)).isFalse();
  }

  @Test
  void rowsThatNeedNoSortStayInOrderOnSeveralThreads() {
    TestDatabase big =
        new TestDatabase(
            """
            CREATE TABLE r AS SELECT n * 7919 % 50021 AS k FROM generate_series(1, 50000) g (n);
            CREATE INDEX r_k ON r (k); CLUSTER r USING r_k;
            """);
    Settings settings =
        Settings.DEFAULTS
            .with("threads", "4")
            .with("rows_per_page", "64")
            .with("join_strategy", "sort_merge");
    for (String sql :
        List.of(
            "SELECT k FROM r WHERE k % 3 > 0 ORDER BY k",
            "SELECT k FROM r ORDER BY k LIMIT 9000 OFFSET 20000",
            "SELECT a.k FROM r a JOIN r b ON a.k = b.k ORDER BY b.k")) {
      Planning planning = big.plan(sql, settings);
      assertThat(sorts(planning.physical())).as(sql).isFalse();
      assertThat(inOrder(TestDatabase.run(planning, settings)))
          .as(sql)
          .isEqualTo(
              inOrder(
                  TestDatabase.run(
                      big.plan(sql.replaceFirst("BY ", "BY 0 + "), settings), settings)));
    }
  }

  private static List<String> inOrder(Outcome outcome) {
    return IntStream.range(0, outcome.orThrow().result().rowCount())
        .mapToObj(row -> outcome.result().row(row).toString())
        .toList();
  }

  @Test
  void theOrderOfTheFromListDoesNotChangeTheCost() {
    List<String> tables = new ArrayList<>(List.of("t0", "t1", "t2", "t3", "t4"));
    Set<Long> costs = new HashSet<>();
    for (int seed = 0; seed < 10; seed++) {
      Collections.shuffle(tables, new Random(seed));
      JoinSearch search =
          search(
              "SELECT 1 FROM %s WHERE t0.k0 = t1.k0 AND t1.k0 = t2.k0 AND t2.k3 = t3.k2 AND t3.k4 = t4.k3 AND t4.k1 = t1.k4"
                  .formatted(String.join(", ", tables)));
      costs.add(search.levels().getLast().plans().getFirst().pairing().amount());
    }
    assertThat(costs).hasSize(1);
  }

  private static List<String> pairs(JoinSearch search) {
    return search.levels().getFirst().plans().stream().map(it -> it.pairing().label()).toList();
  }

  private static List<JoinAlgorithm> algorithms(String sql) {
    return DATABASE.plan(sql, CLASSROOM).choices().stream()
        .filter(Choice.Algorithm.class::isInstance)
        .map(it -> ((Choice.Algorithm) it).winner().algorithm())
        .toList();
  }

  private static boolean sorts(String sql) {
    return sorts(DATABASE.plan(sql, CLASSROOM).physical());
  }

  private static boolean sorts(PhysicalPlan plan) {
    return plan instanceof PhysicalPlan.Sort
        || plan.inputs().stream().anyMatch(JoinOrderTest::sorts);
  }

  private static String star(int tables) {
    return "SELECT 1 FROM t0 hub"
        + IntStream.range(1, tables)
            .mapToObj(i -> " JOIN t1 s%1$d ON s%1$d.k0 = hub.k0 + %1$d".formatted(i))
            .collect(Collectors.joining());
  }

  private static String column(Random random, int tables) {
    return "t%d.k%d".formatted(random.nextInt(tables), random.nextInt(2));
  }

  private static String exists(Random random, int table) {
    return "%s EXISTS (SELECT FROM t5 x WHERE x.k%d = t%d.k5 AND x.k5 < 2)"
        .formatted(random.nextBoolean() ? "NOT" : "", random.nextInt(TABLES), table);
  }

  private static String select(int tables, List<String> conditions) {
    String from =
        IntStream.range(0, tables).mapToObj(i -> "t" + i).collect(Collectors.joining(", "));
    return "SELECT * FROM " + from + " WHERE " + String.join(" AND ", conditions);
  }

  private static List<String> rows(String sql, Settings settings) {
    Planning planning = DATABASE.plan(sql, settings);
    return TestDatabase.sortedRows(TestDatabase.run(planning, settings).orThrow());
  }

  private static JoinSearch search(String sql) {
    return moments(sql).getFirst().search();
  }

  private static List<Choice.JoinOrder> moments(String sql) {
    return DATABASE.plan(sql, CLASSROOM).choices().stream()
        .filter(Choice.JoinOrder.class::isInstance)
        .map(Choice.JoinOrder.class::cast)
        .toList();
  }
}
