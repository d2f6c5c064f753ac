package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/** However a join is run, it gives the rows of the plan as written, run by plain loops. */
class EveryStrategyTest {
  private static final Settings AS_WRITTEN =
      Settings.DEFAULTS
          .with("rewrite_steps", "0")
          .with("join_order", "as_written")
          .with("join_strategy", "block_nested_loop");

  private static final List<TestDatabase> DATABASES =
      IntStream.range(0, Integer.getInteger("random.seeds", 6))
          .mapToObj(EveryStrategyTest::database)
          .toList();

  /** Small tables with NULLs and repeats, under several mixes of indexes and clustered keys. */
  private static TestDatabase database(int seed) {
    Random random = new Random(seed);
    StringBuilder script = new StringBuilder();
    for (String table : List.of("r", "s")) {
      int nulls = random.nextInt(3);
      String rows =
          IntStream.range(0, random.nextInt(1, 30))
              .mapToObj(
                  _ ->
                      "(%s, %s, %s)"
                          .formatted(value(random, nulls), value(random, 1), value(random, 1)))
              .collect(Collectors.joining(", "));
      script.append(
          """
          CREATE TABLE %1$s (a INTEGER, b BIGINT, t VARCHAR(3));
          INSERT INTO %1$s SELECT a, b, CAST(t AS TEXT) FROM (VALUES (0, 0, 0), %2$s) v (a, b, t);
          CREATE INDEX %1$s_a ON %1$s (a);
          CREATE INDEX %1$s_ba ON %1$s (b, a);
          CREATE INDEX %1$s_t ON %1$s (t);
          CLUSTER %1$s USING %1$s_%3$s;
          """
              .formatted(table, rows, List.of("a", "ba", "t").get(random.nextInt(3))));
    }
    return new TestDatabase(script.toString());
  }

  private static String value(Random random, int nullsInTen) {
    return random.nextInt(10) < nullsInTen ? "NULL" : "" + random.nextInt(5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "* FROM r JOIN s ON r.a = s.a AND r.b = s.b",
        "* FROM r JOIN s ON r.t = s.t AND r.a < s.a WHERE s.b > 1 AND r.b < 4",
        "* FROM r JOIN s ON r.b = s.a AND r.a = s.b + 1",
        "* FROM r JOIN s ON r.a = s.a JOIN r q ON q.a = s.a AND q.b = r.b",
        "* FROM r JOIN s ON r.a IS NOT DISTINCT FROM s.a JOIN r q ON q.a IS NOT DISTINCT FROM s.a",
        "* FROM r LEFT JOIN s ON r.a = s.a AND s.b > 1 JOIN r q ON q.a = r.a",
        "* FROM r RIGHT JOIN s ON r.b = s.b AND r.a > 1",
        "* FROM r FULL JOIN s ON r.a = s.a AND r.b = s.b",
        "* FROM r JOIN s q ON q.a = r.a WHERE r.a IN (SELECT a FROM s WHERE b > 1)",
        "* FROM r WHERE NOT EXISTS (SELECT FROM s WHERE s.a = r.a AND s.b > 2)",
        "*, a IN (SELECT a FROM s) FROM r",
        "*, b IN (SELECT b FROM s) FROM r",
        "*, a IN (SELECT a FROM s WHERE b = 1) FROM r",
        "*, a IN (SELECT a FROM s WHERE s.b = r.b) FROM r",
        "*, a IN (SELECT a FROM s WHERE s.b < r.b) FROM r",
        "*, (a, b) IN (SELECT a, b FROM s) FROM r",
        "*, (a, 1) IN (SELECT a, b FROM s) FROM r",
        "*, (a, b) IN (SELECT a, b FROM s WHERE s.t = r.t AND s.a <> r.b) FROM r",
        "*, (SELECT max(b) FROM s WHERE s.a = r.a) FROM r"
      })
  void theRowsAreTheSame(String query) {
    for (int i = 0; i < DATABASES.size(); i++) {
      List<String> expected = rows(DATABASES.get(i), query, AS_WRITTEN);
      for (String strategy : Setting.JOIN_STRATEGY.choices()) {
        Settings settings =
            Settings.DEFAULTS
                .with("rows_per_page", "2")
                .with("buffer_pages", "" + (3 + i % 3))
                .with("join_order", i % 2 == 0 ? "auto" : "as_written")
                .with("join_strategy", strategy);
        assertThat(rows(DATABASES.get(i), query, settings))
            .as("database %d under %s", i, settings)
            .isEqualTo(expected);
      }
    }
  }

  private static List<String> rows(TestDatabase database, String query, Settings settings) {
    return TestDatabase.sortedRows(
        TestDatabase.run(database.plan("SELECT " + query, settings), settings).orThrow());
  }
}
