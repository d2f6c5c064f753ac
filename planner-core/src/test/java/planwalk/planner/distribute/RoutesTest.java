package planwalk.planner.distribute;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.explain.Explanation;
import planwalk.planner.explain.Facts;
import planwalk.planner.explain.Measured;
import planwalk.planner.inspect.Inspector;
import planwalk.planner.inspect.PredicateHistory;
import planwalk.planner.outline.Outline;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Routes;
import planwalk.planner.walk.Routes.Phase;
import planwalk.planner.walk.Walk;

/** A predicate is split, and then restored or left so, and is the same predicate throughout. */
class RoutesTest {
  private static final String APPLY = "SET join_distribution = apply; ";

  private static Walk walk(String script) {
    return new TestDatabase(
            """
            CREATE TABLE a DISTRIBUTED BY (x) AS SELECT g AS x, g % 4 AS n FROM generate_series(1, 12) g;
            CREATE TABLE b DISTRIBUTED BY (y) AS SELECT x AS y, n AS m FROM a;
            CREATE TABLE c DISTRIBUTED REPLICATED AS SELECT x AS z FROM a;
            SET workers = 3; SET join_order = as_written; SET hash_function = modulo;
            SET rows_per_page = 2; SET buffer_pages = 5;
            """)
        .walk(script);
  }

  private static Choice.Routing step(Walk walk, Phase phase) {
    return walk.planning().choices().stream()
        .filter(it -> it instanceof Choice.Routing step && step.routes().phase() == phase)
        .map(Choice.Routing.class::cast)
        .findFirst()
        .orElseThrow();
  }

  private static List<String> sql(Walk walk, Phase phase) {
    return step(walk, phase).routes().routes().stream()
        .map(route -> route.sql().replaceAll("\\s+", " "))
        .toList();
  }

  /** That of the last predicate of the plan that runs to read so. */
  private static PredicateHistory history(Walk walk, String text) {
    Inspector inspector = new Inspector(walk);
    return walk.planning()
        .outline()
        .nodes()
        .flatMap(node -> inspector.predicates(inspector.chosenStep(), node.id()).stream())
        .filter(history -> history.text().equals(text))
        .toList()
        .getLast();
  }

  private static List<String> forms(PredicateHistory history) {
    return history.forms().stream().map(it -> it.stepTitle() + ": " + it.text()).toList();
  }

  @Test
  void routesThatMergeGetThePredicateBack() {
    Walk walk = walk("SELECT a.n, b.m FROM a JOIN b ON a.x = b.y");

    assertThat(sql(walk, Phase.SPLIT))
        .containsExactly("SELECT a.x, a.n FROM a", "SELECT b.m FROM b WHERE :a_x = b.y");
    assertThat(sql(walk, Phase.MERGED))
        .containsExactly("SELECT a.n, b.m FROM a JOIN b ON a.x = b.y")
        .isEqualTo(sql(walk, Phase.SENT));
    assertThat(forms(history(walk, "a.x = b.y")))
        .containsExactly(
            "As written: a.x = b.y",
            "Split the predicate: :a_x = b.y",
            "Merge the routes: a.x = b.y");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a JOIN b ON a.x = b.y                             | Placed on the same key
          a LEFT JOIN c ON a.n < c.z                        | One is replicated
          a JOIN b ON a.n = b.m WHERE a.x = 1 AND b.y = 4   | Both are pinned to one shard
          """)
  void eachGroundMergesRoutes(String from, String ground) {
    Walk walk = walk("SELECT * FROM " + from);

    assertThat(step(walk, Phase.ATTEMPT).routes().checks())
        .filteredOn(Routes.Check::holds)
        .extracting(Routes.Check::name)
        .containsExactly(ground);
    assertThat(sql(walk, Phase.SENT)).hasSize(1).isEqualTo(sql(walk, Phase.MERGED));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT * FROM a JOIN b ON a.n = b.m                           | the join matches a.n with b.m
          SELECT * FROM a JOIN b ON a.n = b.m WHERE a.x = 1 AND b.y = 2 | to shard 2
          SELECT * FROM a RIGHT JOIN c ON a.x = c.z                     | the same unmatched rows of c
          SELECT x IN (SELECT y FROM b) FROM a                          | any shard of b has a row
          SET join_distribution = apply; SELECT * FROM a JOIN b ON x = y | apply is pinned
          """)
  void aFailedAttemptLeavesTheRoutesAsTheyWere(String script, String reason) {
    Walk walk = walk(script);

    assertThat(step(walk, Phase.UNDONE).why()).contains(reason);
    assertThat(sql(walk, Phase.UNDONE)).isEqualTo(sql(walk, Phase.SPLIT));
    assertThat(sql(walk, Phase.SENT)).hasSize(2);
  }

  @Test
  void aPredicateReturnsToItsJoinWhenApplyLoses() {
    Walk walk = walk("SELECT * FROM a JOIN b ON a.n = b.m");

    assertThat(sql(walk, Phase.SENT)).noneMatch(sql -> sql.contains("="));
    assertThat(forms(history(walk, "a.n = b.m")))
        .endsWith("Split the predicate: :a_n = b.m", "Bring the sides together: a.n = b.m");
  }

  @Test
  void copiesInTheArmsOfAUnionAreOnePredicate() {
    Walk walk =
        walk(
            APPLY
                + "SELECT * FROM a JOIN (SELECT b.m k FROM b UNION ALL SELECT o.x FROM a o) u ON a.n = u.k");

    assertThat(sql(walk, Phase.SENT)).isEqualTo(sql(walk, Phase.SPLIT));
    assertThat(sql(walk, Phase.SENT).getLast())
        .containsOnlyOnce(":a_n = b.m")
        .containsOnlyOnce(":a_n = o.x");
    for (String copy : List.of(":a_n = b.m", ":a_n = o.x")) {
      PredicateHistory history = history(walk, copy);
      assertThat(history.typed()).contains("a.n = u.k");
      assertThat(history.forms())
          .extracting(PredicateHistory.Form::text)
          .contains(":a_n = b.m", ":a_n = o.x")
          .endsWith(copy);
    }
  }

  @ParameterizedTest
  @CsvSource({"a JOIN w p ON a.x = p.y", "a JOIN w p ON a.x = p.y JOIN w q ON a.n = q.y"})
  void aPredicateEntersAWithQuery(String from) {
    Walk walk =
        walk(APPLY + "WITH w AS (SELECT b.y, max(m) FROM b GROUP BY b.y) SELECT * FROM " + from);

    assertThat(sql(walk, Phase.SENT).get(1)).contains("FROM b WHERE :a_x = b.y GROUP BY b.y");
    assertThat(history(walk, ":a_x = b.y").typed()).contains("a.x = p.y");
    Inspector inspector = new Inspector(walk);
    for (Outline node : walk.planning().outline().nodes().toList()) {
      assertThat(
              inspector
                  .rowsOf(inspector.chosenStep(), node.id(), new Cancellation())
                  .rows()
                  .rowCount())
          .as(node.title())
          .isPositive();
    }
  }

  @Test
  void explainSetsFormulasBesideEachWorkersPagesAndTheTraffic() {
    Walk walk = walk("SET join_strategy = hash; SELECT * FROM a JOIN b ON a.x = b.m");
    Measured run = Measured.of(Duration.ZERO, walk, new Cancellation());
    Facts facts = Explanation.of(walk.planning(), true, Optional.of(run));

    assertThat(String.join("\n", facts.lines()))
        .contains("= 4 predicted on each worker, 5 + 4 + 4 = 13 measured")
        .contains("R × (W − 1) / W = 12 × (3 − 1) / 3 = 8 predicted, 8 measured")
        .contains("N = 12 predicted, 9 measured");
    assertThat(facts.json())
        .contains("\"by_worker\":[5,4,4]", "\"phase\":\"undone\"", "\"variables\":[\":a_x\"]");
  }

  @Test
  void aSingleJoinOfSeveralColumnsWritesItsPredicateOnce() {
    Walk walk =
        walk(
            "SELECT (SELECT m FROM b WHERE b.y = a.x), (x, n) = (SELECT z, 1 FROM c WHERE z = x) FROM a");
    String route = sql(walk, Phase.SENT).getFirst();

    assertThat(route).containsOnlyOnce("b.y = a.x").contains("FROM matches");
    assertThat(
            walk("SELECT * FROM (" + route + ") r WHERE y = x AND m = n")
                .outcome()
                .result()
                .rowCount())
        .isEqualTo(12);
  }

  @Test
  void explainCountsEveryCallOfAnApplyAndTheNullsThatAMarkGetsBack() {
    assertThat(analyzed(APPLY + "SELECT * FROM a JOIN b ON a.x = b.y"))
        .contains("(actual 4 rows × 12 scans = 48)");
    assertThat(
            analyzed(
                APPLY
                    + "SET shortcuts = off; UPDATE b SET m = NULL WHERE y > 6; SELECT x IN (SELECT m FROM b) FROM a"))
        .contains("L + J = 12 + 78 = 90 predicted, 89 measured");
  }

  @Test
  void explainSaysWhereWorkersDiffer() {
    assertThat(analyzed("SELECT * FROM a JOIN b ON a.x = b.y WHERE a.x = 5"))
        .contains("predicted on one worker")
        .doesNotContain("on each worker");
    assertThat(
            analyzed(
                "SET join_strategy = nested_loop; DELETE FROM a WHERE x = 3; SELECT * FROM a JOIN b ON a.x = b.y"))
        .contains("(actual 44 rows in 3 + 4 + 4 scans)");
  }

  private static String analyzed(String script) {
    Walk walk = walk(script);
    Measured run = Measured.of(Duration.ZERO, walk, new Cancellation());
    return String.join("\n", Explanation.of(walk.planning(), false, Optional.of(run)).lines());
  }
}
