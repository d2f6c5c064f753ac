package planwalk.packaging.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.Engine;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.executor.codec.Feature;
import planwalk.executor.codec.Json;
import planwalk.executor.codec.PlanCodec;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.print.sql.Dialect;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;

/** Sends the plans of random queries through JSON. Set fuzz.count and fuzz.seed to vary it. */
class RandomPlanCodecTest {
  private static final Settings PLAIN = Settings.DEFAULTS.with("threads", "1");
  static final List<Settings> SETTINGS =
      List.of(
          PLAIN,
          Settings.CLASSROOM,
          PLAIN.with("semantics", "spark").with("join_strategy", "hash"),
          PLAIN.with("decorrelate", "off"),
          Settings.CLASSROOM.with("join_strategy", "sort_merge"),
          Settings.CLASSROOM.with("join_strategy", "index_nested_loop"),
          Settings.CLASSROOM.with("join_strategy", "nested_loop"),
          PLAIN.with("workers", "3"),
          Settings.CLASSROOM.with("workers", "2").with("join_distribution", "shuffle"),
          PLAIN.with("workers", "2").with("join_distribution", "broadcast_right"),
          PLAIN.with("workers", "3").with("join_distribution", "apply"));

  private static final String REPEATS =
      "CREATE TABLE repeats AS SELECT n % 2 AS k FROM generate_series(1, 12) AS s(n)";

  /** These use what the random queries do not. */
  private static final List<String> WRITTEN =
      List.of(
          """
          SELECT DATE '0001-01-01', TIMESTAMP '2020-02-29 10:00:00.000001', 'it''s "é😀"', NULL,
            INTERVAL '-1 year 2 days -00:00:00.5', 'NaN'::real, 0.1::real, -0.0::float8, 1e-320::float8,
            12345678901234567890123456789012345678, 1.50, 1 / 3.0, 'ab'::varchar(5), 1::smallint, true
          FROM generate_series(1, 2)\
          """,
          """
          SELECT ntile(2) OVER (ORDER BY n), sum(n) OVER (ORDER BY n ROWS 2 PRECEDING),
            max(n) FILTER (WHERE n > 1) OVER (ORDER BY n * 1.5 RANGE 2.25 PRECEDING),
            min(n) OVER (ORDER BY n::float8 RANGE 0.1 PRECEDING),
            count(*) OVER (ORDER BY DATE '2020-01-01' + n RANGE INTERVAL '2 days' PRECEDING)
          FROM generate_series(1, 5) AS s(n)\
          """,
          """
          WITH RECURSIVE up(n) AS (VALUES (1) UNION SELECT n + 1 FROM up WHERE n < 5)
          SELECT * FROM up LIMIT 3 OFFSET 1\
          """,
          """
          SELECT n IN (SELECT k FROM repeats) FROM generate_series(1, 5) AS s(n)\
          """);

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<Class<?>> nodes = new HashSet<>();

  /** A session with the fuzzer's tables, one of them indexed and each placed in its own way. */
  static Session session(Tables tables, Settings settings) {
    Session session = new Session(new Catalog(List.of()), settings);
    String declarations =
        """
        CREATE INDEX by_a ON %2$s (a, b);
        ALTER TABLE %1$s SET DISTRIBUTED BY (a);
        ALTER TABLE %3$s SET DISTRIBUTED REPLICATED;\
        """
            .formatted(Tables.NAMES.toArray());
    Script.split(Tables.creation("TABLE") + tables.insertion() + declarations)
        .forEach(it -> session.execute(it, new Cancellation()));
    return session;
  }

  @Test
  void aDecodedPlanEqualsTheOriginalAndGivesItsRows() throws IOException {
    Dice dice = new Dice(Long.getLong("fuzz.seed", 1));
    RandomQueries queries = new RandomQueries(dice);
    int each = Integer.getInteger("fuzz.count", 220) / SETTINGS.size();
    for (Settings settings : SETTINGS) {
      Session session = session(Tables.draw(dice), settings);
      session.execute(Statement.of(REPEATS), new Cancellation());
      for (String sql : WRITTEN) {
        check(session, sql);
      }
      for (int n = 0; n < each; n++) {
        check(session, queries.next().sql(Dialect.POSTGRES));
      }
    }
    assertThat(features).containsExactly(Feature.values());
    assertThat(nodes).containsExactlyInAnyOrder(PhysicalPlan.class.getPermittedSubclasses());
  }

  private void check(Session session, String sql) throws IOException {
    PhysicalPlan plan = session.plan(Statement.of(sql)).physical();
    byte[] text = Json.text(PlanCodec.encode(plan)).getBytes(UTF_8);
    PhysicalPlan decoded = PlanCodec.decode(Json.parse(text), session.catalog());
    assertThat(decoded).as(sql).isEqualTo(plan);
    assertThat(run(decoded, session)).as(sql).isEqualTo(run(plan, session));
    features.addAll(Feature.of(plan));
    note(plan);
  }

  private void note(PhysicalPlan node) {
    nodes.add(node.getClass());
    node.inputs().forEach(this::note);
  }

  private static Object run(PhysicalPlan plan, Session session) {
    Outcome outcome = Engine.run(plan, session.settings().runOptions(), new Cancellation());
    Result result = outcome.result();
    return List.of(
        outcome.error().map(SqlException::getMessage),
        IntStream.range(0, result.rowCount()).mapToObj(result::row).toList());
  }
}
