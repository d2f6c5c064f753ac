package planwalk.planner.whatif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.pin.Leaves;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;

class WhatIfTest {
  private static final String TABLES =
      """
      CREATE TABLE a AS SELECT i AS k, i % 4 AS x FROM generate_series(1, 24) s(i);
      CREATE TABLE b AS SELECT nullif(i % 13, 0) AS k, i AS y FROM generate_series(1, 40) s(i);
      CREATE TABLE "Odd one" AS SELECT i * 2 AS y, i % 5 AS "order" FROM generate_series(1, 15) s(i);
      CREATE VIEW ab AS SELECT a.k, x, y FROM a JOIN b ON a.k = b.k;
      """;
  private static final String JOIN = "SELECT x, y FROM a JOIN b USING (k)";

  static final List<String> QUERIES =
      List.of(
          "SELECT * FROM a p, b, \"Odd one\", a q WHERE p.k = b.k AND b.y = \"Odd one\".y AND \"order\" = q.k",
          "SELECT * FROM ab LEFT JOIN \"Odd one\" USING (y) JOIN a USING (x) ORDER BY y",
          "SELECT k, (SELECT count(*) FROM b WHERE b.k < a.k), k IN (SELECT k FROM b) FROM a",
          "WITH t AS (SELECT y FROM ab) SELECT * FROM t JOIN t u USING (y) UNION SELECT x FROM a JOIN b USING (k)",
          "WITH t AS (SELECT y / (x + 1) AS q FROM ab) SELECT (SELECT max(q) FROM t), (SELECT min(q) FROM t) FROM a",
          "SELECT * FROM a FULL JOIN b ON a.k = b.k AND y IN (SELECT y FROM \"Odd one\" WHERE \"order\" = x)",
          "SELECT /*+ joinOptions(a, b, join_strategy='hash') joinOptions(b, a, hold=a) */ * FROM ab");

  private final Cancellation never = new Cancellation();
  private final Session session = session();

  @ParameterizedTest
  @FieldSource("QUERIES")
  void theScriptGivesTheSamePlanAndEveryPlanTheSameRows(String sql) {
    Random random = new Random(sql.hashCode());
    WhatIf whatIf = start(sql);
    Walk walk = whatIf.original();
    int followed = 0;
    for (int round = 0; round < 12; round++) {
      WhatIf next = tweak(whatIf, walk, random);
      try {
        walk = next.walk(never);
      } catch (SqlException refused) {
        assertThat(refused.state())
            .as(refused.getMessage())
            .isEqualTo(SqlState.FEATURE_NOT_SUPPORTED);
        continue;
      }
      whatIf = next;
      followed++;
      String script = new WhatIfSql(whatIf).script(Settings.CLASSROOM);
      Walk rerun = walk(session(), script);
      assertThat(ways(rerun)).as(script).isEqualTo(ways(walk));
      assertThat(rerun.outcome().counters().pageReads())
          .as(script)
          .isEqualTo(walk.outcome().counters().pageReads());
      assertThat(rows(walk)).as(script).isEqualTo(rows(whatIf.original()));
    }
    assertThat(followed).isGreaterThan(3);
  }

  @ParameterizedTest
  @FieldSource("QUERIES")
  void aTrialChangesOneJoinAndMovesNone(String sql) {
    Walk walk = start(sql).original();
    BoundQuery chosen = walk.planning().chosen();
    for (Plan.Join join : JoinName.joins(chosen)) {
      for (Choice.Candidate candidate : choice(walk, join).candidates()) {
        if (candidate.cost().isPresent()) {
          Walk trial = WhatIf.trial(walk, join, candidate.algorithm(), candidate.held(), never);
          BoundQuery tried = trial.planning().chosen();
          Choice.Candidate ran =
              choice(trial, JoinName.of(join, chosen).in(tried).orElseThrow()).winner();
          assertThat(ran.algorithm()).isEqualTo(candidate.algorithm());
          assertThat(ran.held()).isEqualTo(candidate.held());
          assertThat(shape(tried)).isEqualTo(shape(chosen));
          assertThat(rows(trial)).isEqualTo(rows(walk));
        }
      }
    }
  }

  @Test
  void aSupposedIndexIsReallyUsedButNeverKept() {
    WhatIf whatIf = start(JOIN);
    BoundQuery chosen = whatIf.original().planning().chosen();
    WhatIf pinned =
        whatIf.pinning(chosen, JoinName.joins(chosen).getFirst(), JoinAlgorithm.INDEX_NESTED_LOOP);
    assertThatThrownBy(() -> pinned.walk(never)).hasMessageContaining("has an index");

    List<Tweak.NewIndex> possible = new SupposedIndexes(pinned).possible();
    assertThat(possible)
        .extracting(it -> it.table() + "." + it.column())
        .containsExactly("a.k", "b.k", "a.x", "b.y");
    WhatIf indexed = pinned.withIndex(possible.getFirst()).withFrames("8");
    assertThat(ways(indexed.walk(never))).singleElement().asString().contains("INDEX_NESTED_LOOP");
    assertThat(session.catalog().tables()).allMatch(table -> table.indexes().isEmpty());
    assertThat(new WhatIfSql(indexed).script(Settings.CLASSROOM))
        .isEqualTo(
            """
            SET buffer_pages = 8;
            CREATE INDEX IF NOT EXISTS a_k_idx ON a (k);
            SELECT /*+ joinOptions(a, b, join_strategy='index_nested_loop') */ x, y FROM a JOIN b USING (k)\
            """);
  }

  @Test
  void goingBackToTheSameFramesIsNoChange() {
    assertThat(start(JOIN).withFrames("9").withFrames("5").tweaks()).isEmpty();
  }

  private static WhatIf tweak(WhatIf whatIf, Walk walk, Random random) {
    BoundQuery chosen = walk.planning().chosen();
    Plan.Join join = any(JoinName.joins(chosen), random);
    List<Tweak.NewIndex> indexes = new SupposedIndexes(whatIf).possible();
    return switch (random.nextInt(indexes.isEmpty() ? 1 : 0, 7)) {
      case 0 -> whatIf.withIndex(any(indexes, random));
      case 1 -> whatIf.withFrames(Integer.toString(random.nextInt(3, 12)));
      case 2, 3 -> whatIf.holding(chosen, join, any(List.of(Side.values()), random));
      default -> whatIf.pinning(chosen, join, any(List.of(JoinAlgorithm.values()), random));
    };
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private WhatIf start(String sql) {
    String script = "SET threads = 1; " + sql;
    return new WhatIf(
        walk(session, script), session.catalog(), Script.split(script).getLast().span());
  }

  private static Session session() {
    Session session = new Session(new Catalog(List.of()), Settings.CLASSROOM);
    Script.split(TABLES).forEach(statement -> session.execute(statement, new Cancellation()));
    return session;
  }

  private Walk walk(Session in, String script) {
    List<Statement> statements = Script.split(script);
    statements.subList(0, statements.size() - 1).forEach(statement -> in.execute(statement, never));
    return in.walk(statements.getLast(), never);
  }

  private static Choice.Algorithm choice(Walk walk, Plan.Join join) {
    return walk.planning().choices().stream()
        .filter(it -> it instanceof Choice.Algorithm && it.nodeId() == join.id())
        .map(Choice.Algorithm.class::cast)
        .findFirst()
        .orElseThrow();
  }

  private static List<String> ways(Walk walk) {
    return JoinName.joins(walk.planning().chosen()).stream()
        .map(join -> choice(walk, join))
        .map(it -> it.title() + it.winner().algorithm() + it.winner().held() + it.bufferPages())
        .toList();
  }

  private static List<List<Integer>> shape(BoundQuery chosen) {
    return JoinName.joins(chosen).stream()
        .map(join -> Leaves.of(join).stream().map(Plan::id).toList())
        .toList();
  }

  private static List<String> rows(Walk walk) {
    return TestDatabase.sortedRows(walk.outcome().orThrow());
  }
}
