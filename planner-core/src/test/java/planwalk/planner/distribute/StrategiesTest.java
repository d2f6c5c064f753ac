package planwalk.planner.distribute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.trace.Traffic;
import planwalk.planner.TestDatabase;
import planwalk.planner.explain.PlanLines;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.NodeRows;
import planwalk.planner.inspect.WrongBroadcast;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;
import planwalk.planner.walk.Strategies;
import planwalk.planner.walk.Strategy;
import planwalk.planner.walk.Walk;

/** Each strategy is chosen when it should be, and moves what the theory says. */
class StrategiesTest {
  private static final int BIG = 6000;
  private static final int SMALL = 300;
  private static final Settings FOUR = Settings.DEFAULTS.with("workers", "4");

  private static final TestDatabase DATABASE =
      new TestDatabase(
          """
          CREATE TABLE big AS SELECT g AS id, g * 7 % 5987 AS ref, g % 293 AS few
          FROM generate_series(1, 6000) g DISTRIBUTED BY (id);
          CREATE TABLE twin DISTRIBUTED BY (id) AS SELECT id, few, ref + 1 AS ref FROM big;
          CREATE TABLE small AS SELECT id, ref, few FROM big WHERE id <= 300;
          CREATE TABLE copied AS SELECT * FROM small DISTRIBUTED REPLICATED;
          CREATE TABLE keyed (id INTEGER PRIMARY KEY, few INTEGER);
          INSERT INTO keyed SELECT id, few FROM small;
          """);

  private static Strategies strategies(Planning planning) {
    return planning.choices().stream()
        .filter(Choice.Distribution.class::isInstance)
        .map(choice -> ((Choice.Distribution) choice).strategies())
        .findFirst()
        .orElseThrow();
  }

  private static Traffic traffic(Planning planning) {
    return TestDatabase.run(planning, FOUR).orThrow().counters().traffic();
  }

  private static long movedBeforeTheGather(Planning planning) {
    Traffic traffic = traffic(planning);
    return traffic.rowsExchanged() - traffic.rowsGathered();
  }

  private static Planning plan(String from, String distribution) {
    return DATABASE.plan("SELECT * FROM " + from, FOUR.with("join_distribution", distribution));
  }

  private static Planning hinted(String strategy, String from) {
    return DATABASE.plan(hint(strategy, from), FOUR);
  }

  private static String hint(String strategy, String from) {
    return "SELECT /*+ joinOptions(join_strategy='%s') */ * FROM %s".formatted(strategy, from);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          big a JOIN small b ON a.few = b.ref      | auto            | BROADCAST_RIGHT | 900
          small a JOIN big b ON a.ref = b.few      | auto            | BROADCAST_RIGHT | 900
          small a JOIN big b ON a.ref = b.few      | broadcast_right | BROADCAST_RIGHT | 18000
          big a JOIN twin b ON a.ref = b.ref       | auto            | SHUFFLE         | 9000
          big a JOIN twin b ON a.ref = b.id        | auto            | SHUFFLE         | 4500
          big a JOIN twin b ON a.id = b.id         | shuffle         | SHUFFLE         | 0
          big a FULL JOIN twin b ON a.id = b.id    | auto            | COLOCATED       | 0
          big a JOIN keyed b ON a.id = b.id        | auto            | COLOCATED       | 0
          big a LEFT JOIN copied b ON a.few = b.id | auto            | LOOKUP          | 0
          copied a JOIN big b ON a.id = b.few      | auto            | LOOKUP          | 0
          big a RIGHT JOIN copied b ON a.id = b.id | lookup          | SHUFFLE         | 225
          """)
  void theTrafficFitsTheTheory(String from, String setting, Strategy strategy, long theory) {
    Planning planning = plan(from, setting);
    Strategies.Candidate winner = strategies(planning).winner();
    assertThat(winner.strategy()).isEqualTo(strategy);
    assertThat(winner.cost().orElseThrow().rows().value()).isEqualTo(theory);
    double tolerance = strategy == Strategy.SHUFFLE ? 10 : 0;
    assertThat(movedBeforeTheGather(planning)).isCloseTo(theory, withinPercentage(tolerance));
  }

  @Test
  void applyAsksOnlyTheShardThatCanHoldAMatch() {
    assertThat(shardsAsked("small a JOIN keyed b ON a.id = b.id WHERE a.ref = 70")).isEqualTo(1);
    assertThat(shardsAsked("small a JOIN keyed b ON a.id = b.few WHERE a.ref = 70")).isEqualTo(4);
  }

  private static long shardsAsked(String from) {
    Planning planning = plan(from, "apply");
    Outline join =
        planning
            .outline()
            .nodes()
            .filter(it -> it.algorithm().equals("apply"))
            .findFirst()
            .orElseThrow();
    assertThat(TestDatabase.run(planning, FOUR).counters().subqueryRuns()).isZero();
    return traffic(planning).of(join.children().getLast().id()).roundTrips();
  }

  @Test
  void aHintedBroadcastMovesTheLeftSideToo() {
    Planning equi = hinted("broadcast_right", "big a JOIN small b ON a.few = b.ref");
    Planning other = hinted("broadcast_right", "big a JOIN small b ON a.few + 2000 < b.ref");
    assertThat(PlanLines.of(equi.outline())).contains("Shuffle  by a.few");
    assertThat(PlanLines.of(other.outline())).contains("Scatter  at random");
    for (Planning planning : List.of(equi, other)) {
      assertThat(movedBeforeTheGather(planning))
          .isCloseTo(3 * SMALL + BIG * 3 / 4, withinPercentage(5));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          broadcast_right | big a RIGHT JOIN small b ON a.id = b.id | would emit the same unmatched
          broadcast_right | big a FULL JOIN small b ON a.id = b.id  | would emit the same unmatched
          lookup          | big a JOIN small b ON a.id = b.id       | small is not replicated
          colocated       | big a JOIN twin b ON a.ref = b.id       | big is placed on a.id
          shuffle         | big a JOIN small b ON a.id < b.id       | there is no equality
          apply           | big a RIGHT JOIN small b ON a.id = b.id | no left row asks for
          """)
  void aSettingYieldsWhereAHintIsRefused(String strategy, String from, String why) {
    assertThat(strategies(plan(from, strategy)).pinned().orElseThrow())
        .contains(why, "runs instead");
    assertThatThrownBy(() -> hinted(strategy, from))
        .isInstanceOfSatisfying(
            SqlException.class,
            e -> {
              assertThat(e.state().code()).isEqualTo("0A000");
              assertThat(e.getMessage() + e.hint().orElse("")).contains(why);
            });
  }

  @ParameterizedTest
  @CsvSource({"RIGHT, true", "FULL, false"})
  void onlyARightJoinIsAdvisedToSwapItsTables(String kind, boolean helps) {
    assertThatThrownBy(
            () -> hinted("broadcast_right", "big a " + kind + " JOIN small b ON a.id < b.id"))
        .hasMessageEndingWith("join cannot broadcast small")
        .isInstanceOfSatisfying(
            SqlException.class,
            e -> assertThat(e.hint().orElseThrow().contains("swap")).isEqualTo(helps));
  }

  @Test
  void aPartialAggregateIsLeftOutOnlyWhereItWouldRemoveFewRows() {
    TestDatabase database =
        new TestDatabase(
            """
            CREATE TABLE t AS SELECT g / 2 AS pair, g % 100 AS few, greatest(g, 60000) AS hot,
              CASE WHEN g % 2 = 0 THEN g END AS sparse
            FROM generate_series(1, 120000) g
            """);
    String sql = "SELECT count(*) FROM t GROUP BY ";
    Planning whole = database.plan(sql + "pair", FOUR);
    assertThat(PlanLines.of(whole.outline())).contains("Shuffle").doesNotContain("Partial");
    assertThat(TestDatabase.run(whole, FOUR).result().rowCount()).isEqualTo(60_001);
    for (String key : new String[] {"few", "hot", "sparse", "pair, few"}) {
      assertThat(PlanLines.of(database.plan(sql + key, FOUR).outline()))
          .as(key)
          .contains("Partial");
    }
    assertThat(PlanLines.of(database.plan(sql + "pair", FOUR.with("shortcuts", "off")).outline()))
        .contains("Partial");
  }

  @Test
  void aRefusedBroadcastCanBeRunToShowItsDuplicates() {
    String sql =
        hint("broadcast_right", "keyed a RIGHT JOIN (VALUES (1), (1000)) b (id) ON a.id = b.id");
    assertThatThrownBy(() -> DATABASE.plan(sql, Settings.DEFAULTS))
        .isInstanceOfSatisfying(
            SqlException.class, e -> assertThat(Refusals.isWrongBroadcast(e)).isTrue());
    WrongBroadcast shown = WrongBroadcast.run(sql, DATABASE.bind(sql), FOUR, new Cancellation());
    // All four workers pad 1000, and the three that lack its match pad 1.
    assertThat(shown.duplicates()).hasSize(7);
    assertThat(shown.sentence()).contains("gains 6 rows", "Each of the 4 workers");
  }

  @Test
  void onlyAThreeValuedMarkPoolsFacts() {
    String sql = "SELECT id IN (SELECT id FROM twin) FROM big";
    Planning mark = DATABASE.plan(sql, FOUR);
    Planning existence = DATABASE.plan(sql, FOUR.with("semantics", "spark"));
    assertThat(PlanLines.of(mark.outline())).contains("Share facts  about twin.id");
    assertThat(strategies(mark).facts().orElseThrow()).contains("all workers pool");
    assertThat(PlanLines.of(existence.outline())).doesNotContain("Share facts");
    assertThat(strategies(existence).facts().orElseThrow()).contains("needs to know nothing");
    assertThat(movedBeforeTheGather(mark)).isZero();
  }

  @Test
  void broadcastStopsWinningWhereTheChartSays() {
    String from =
        "big a LEFT JOIN (SELECT * FROM generate_series(1, %d) g UNION ALL SELECT ref FROM small) b ON a.few = b.g";
    long breakEven =
        strategies(plan(from.formatted(1), "auto")).chart().orElseThrow().breakEven().orElseThrow();
    assertThat(breakEven).isEqualTo(BIG / 3);
    assertThat(strategies(plan(from.formatted(breakEven - SMALL - 1), "auto")).winner().strategy())
        .isEqualTo(Strategy.BROADCAST_RIGHT);
    assertThat(strategies(plan(from.formatted(breakEven - SMALL + 1), "auto")).winner().strategy())
        .isEqualTo(Strategy.SHUFFLE);
  }

  @Test
  void workersSendOnlyTheirGroupsAndTheirFirstRows() {
    assertThat(traffic(DATABASE.plan("SELECT avg(ref) FROM big", FOUR)).rowsExchanged())
        .isEqualTo(4);
    assertThat(
            traffic(DATABASE.plan("SELECT id FROM big ORDER BY ref LIMIT 5", FOUR)).rowsExchanged())
        .isBetween(5L, 20L);
    assertThat(traffic(DATABASE.plan("SELECT * FROM big WHERE id = 9", FOUR)).roundTrips())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT a.few, avg(b.ref) FROM keyed a JOIN small b ON a.id = b.few GROUP BY 1 ORDER BY 2 LIMIT 3",
        "SELECT (SELECT count(*) FROM small b WHERE b.ref < a.few) FROM keyed a WHERE id < 20"
      })
  void everyNodeOfThePlanHasRowsToShow(String sql) {
    for (String setting :
        List.of("join_distribution=auto", "join_distribution=apply", "decorrelate=off")) {
      Settings settings = FOUR.with(setting.replaceAll("=.*", ""), setting.replaceAll(".*=", ""));
      Planning planning = DATABASE.plan(sql, settings);
      Inspector inspector =
          new Inspector(new Walk(sql, settings, planning, TestDatabase.run(planning, settings)));
      for (Outline node : planning.outline().nodes().toList()) {
        NodeRows rows = inspector.rowsOf(inspector.chosenStep(), node.id(), new Cancellation());
        assertThat(rows.rows().rowCount()).as(node.title()).isPositive();
        assertThat(rows.rows().fields()).hasSize(rows.outerColumns() + node.columns().size());
      }
      assertThat(inspector.run(0, new Cancellation()).error()).isEmpty();
    }
  }
}
