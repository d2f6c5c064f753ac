package planwalk.planner.distribute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.Outcome;
import planwalk.executor.Result;
import planwalk.planner.TestDatabase;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Planning;

/** Whatever the strategy, kind, workers and placement, the rows are those of one worker. */
class EveryDistributionTest {
  private static final List<String> PLACEMENTS =
      List.of("BY (a)", "BY (b)", "BY (a, b)", "BY (b, a)", "BY (t)", "REPLICATED", "RANDOMLY");

  /** Seeds take the pairs of placements in turn, starting with those that are alike. */
  static final List<TestDatabase> DATABASES =
      IntStream.range(0, Integer.getInteger("random.seeds", 21))
          .mapToObj(EveryDistributionTest::database)
          .toList();

  private static TestDatabase database(int seed) {
    Random random = new Random(seed * 7919L);
    int count = PLACEMENTS.size();
    return new TestDatabase(
        table("r", "INTEGER", PLACEMENTS.get(seed % count), random)
            + table("s", "BIGINT", PLACEMENTS.get((seed + 5 * (seed / count)) % count), random));
  }

  /** Up to 16 rows with repeats. A table may be empty, or have no NULL in a, or just one. */
  private static String table(String name, String typeOfA, String placement, Random random) {
    int nulls = random.nextInt(3);
    String rows =
        IntStream.range(0, random.nextInt(8) == 0 ? 0 : random.nextInt(1, 17))
            .mapToObj(
                _ ->
                    "INSERT INTO %s VALUES (%s, %s, '%s');"
                        .formatted(name, value(random, nulls), value(random, 1), value(random, 0)))
            .collect(Collectors.joining());
    return """
        CREATE TABLE %1$s (a %2$s, b INTEGER, t VARCHAR(3) NOT NULL) DISTRIBUTED %3$s;
        CREATE INDEX %1$s_a ON %1$s (a);
        %4$s CLUSTER %1$s USING %1$s_a;
        """
        .formatted(name, typeOfA, placement, rows);
  }

  private static String value(Random random, int nullsInTen) {
    return random.nextInt(10) < nullsInTen ? "NULL" : "" + random.nextInt(-1, 6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "* FROM r JOIN s ON r.a = s.a",
        "* FROM r JOIN s ON r.a = s.b AND r.b = s.a",
        "* FROM r JOIN s ON r.t = s.t AND r.a < s.a",
        "* FROM r JOIN s ON r.a < s.a",
        "* FROM r JOIN s ON r.a = s.a + 0.0",
        "* FROM r JOIN s ON CAST(r.a AS DOUBLE PRECISION) = s.a",
        "* FROM r JOIN s ON r.a IS NOT DISTINCT FROM s.a JOIN r q ON q.a = s.a AND q.b = r.b",
        "* FROM r, s WHERE r.a = 1 AND s.a = 4",
        "* FROM r JOIN s ON r.b = s.b WHERE r.a = 2",
        "* FROM r LEFT JOIN s ON r.a = s.a AND s.b > 1 JOIN r q ON q.a IS NOT DISTINCT FROM s.a",
        "s.a, count(*) FROM r LEFT JOIN s ON r.a = s.a GROUP BY s.a",
        "r.a, count(*) FROM r RIGHT JOIN s ON r.a = s.a AND r.b > 1 GROUP BY r.a",
        "* FROM r RIGHT JOIN s ON r.a < s.a",
        "* FROM r LEFT JOIN (SELECT a FROM s UNION ALL SELECT b FROM r) u ON u.a = r.a AND r.b > 1",
        "* FROM r LEFT JOIN (s LEFT JOIN s q ON q.a = s.a) ON r.b = s.b AND r.a < q.b",
        "* FROM r LEFT JOIN (s JOIN s q ON q.a = s.a) ON r.b + s.b = q.b",
        "* FROM r JOIN (SELECT a, max(b) m FROM s GROUP BY a) g ON g.a = r.a AND g.m > r.b",
        "* FROM (WITH w AS (SELECT a, q.b FROM s JOIN s q USING (a)) SELECT * FROM r LEFT JOIN w x ON x.a = r.a LEFT JOIN w y ON y.b = r.b) v",
        "* FROM r FULL JOIN s ON r.a = s.a AND r.b = s.b",
        "* FROM r FULL JOIN s ON r.a < s.a",
        "* FROM (SELECT * FROM r WHERE a = 1) r FULL JOIN (SELECT * FROM s WHERE a = 1) s USING (b)",
        "* FROM r WHERE a IN (SELECT a FROM s WHERE b > 1)",
        "* FROM r WHERE NOT EXISTS (SELECT FROM s WHERE s.a = r.a AND s.b > r.b)",
        "* FROM r WHERE a NOT IN (SELECT a FROM s)",
        "*, a IN (SELECT a FROM s) FROM r",
        "*, b IN (SELECT b FROM s WHERE a = 1) FROM r",
        "*, t IN (SELECT t FROM s) FROM r",
        "*, a IN (SELECT a FROM s WHERE s.b = r.b) FROM r",
        "*, a IN (SELECT a FROM s WHERE s.b < r.b) FROM r",
        "*, (a, b) IN (SELECT a, b FROM s) FROM r",
        "*, (a, t) IN (SELECT a, t FROM s) FROM r",
        "*, a > ALL (SELECT a FROM s) FROM r",
        "*, EXISTS (SELECT FROM s WHERE s.a = r.a) FROM r",
        "*, (SELECT b FROM s WHERE s.a = r.a AND s.t = r.t) FROM r",
        "*, (SELECT b FROM s WHERE s.b = 5) FROM r",
        "*, (SELECT count(*) FROM s WHERE s.a < r.a) FROM r",
        "*, (SELECT b FROM s WHERE s.a <> r.a ORDER BY b LIMIT 1) FROM r",
        "*, CASE WHEN a <> 0 THEN (SELECT max(b / r.a) FROM s) END FROM r",
        "count(*), avg(a), var_pop(b), min(t), sum(b) FILTER (WHERE a > 1) FROM r WHERE a = 3",
        "b, count(DISTINCT a), avg(a), length(string_agg(t, ',')) FROM r GROUP BY b",
        "count(DISTINCT b), string_agg(t, ',' ORDER BY t) FROM r",
        "a, b, sum(a), stddev(b) FROM r GROUP BY CUBE (a, b)",
        "a, sum(b) OVER (PARTITION BY a), rank() OVER (ORDER BY b) FROM r",
        "a + 1, b FROM r ORDER BY b DESC, a LIMIT 4 OFFSET 2",
        "a, b FROM r INTERSECT ALL SELECT a, b FROM s",
        "a, b FROM r EXCEPT SELECT b, a FROM s",
        "DISTINCT * FROM (SELECT b FROM r UNION ALL SELECT b FROM s UNION ALL VALUES (1)) u",
        "count(DISTINCT x) = count(DISTINCT n) FROM r, (SELECT 1 n, random() x FROM s LIMIT 1) v",
        "count(DISTINCT x) <= 1 FROM r, (SELECT random() x) v",
        "* FROM (WITH w AS MATERIALIZED (SELECT * FROM r) SELECT x.t, y.t FROM w x JOIN w y ON x.a = y.b) v",
        "* FROM (WITH RECURSIVE w (n) AS (SELECT a FROM s UNION SELECT b FROM w JOIN r ON a = n) TABLE w) v"
      })
  void theRowsAreThoseOfOneWorker(String query) {
    List<String> algorithms = Setting.JOIN_STRATEGY.choices();
    Random random = new Random(query.hashCode());
    for (int seed = 0; seed < DATABASES.size(); seed++) {
      Settings alone =
          (random.nextBoolean() ? Settings.CLASSROOM : Settings.DEFAULTS)
              .with("semantics", random.nextInt(4) == 0 ? "spark" : "standard")
              .with("decorrelate", random.nextInt(6) == 0 ? "off" : "on");
      List<String> expected = answer(DATABASES.get(seed), query, alone);
      for (String distribution : Setting.JOIN_DISTRIBUTION.choices()) {
        Settings settings =
            alone
                .with("workers", "" + List.of(2, 3, 3, 4, 7).get(random.nextInt(5)))
                .with("join_order", random.nextBoolean() ? "auto" : "as_written")
                .with("join_strategy", algorithms.get(random.nextInt(algorithms.size())))
                .with("join_distribution", distribution);
        assertThat(answer(DATABASES.get(seed), query, settings))
            .as("seed %d under %s", seed, settings)
            .isEqualTo(expected);
      }
    }
  }

  /** The rows, in order if the query sets one, or else the error's code. */
  private static List<String> answer(TestDatabase database, String query, Settings settings) {
    Planning planning = database.plan("SELECT " + query, settings);
    assertThat(Plans.nodes(planning.placed()).map(Plan::id)).doesNotHaveDuplicates();
    Outcome outcome = TestDatabase.run(planning, settings);
    if (outcome.error().isPresent()) {
      return List.of(outcome.error().get().state().code());
    }
    Result result = outcome.result();
    return query.contains("OFFSET")
        ? IntStream.range(0, result.rowCount()).mapToObj(row -> result.row(row).toString()).toList()
        : TestDatabase.sortedRows(outcome);
  }
}
