package planwalk.planner.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.TestDatabase;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.walk.Walk;

/**
 * Checks both questions on random tables against lineage spelled out in SQL, which runs as written.
 * A query's first column is a key of its result. Its oracle lists that key beside the ids of a row
 * of r and a row of s that made the result row; a row's id is also its position.
 */
class LineageOracleTest {
  private static final int SEEDS = 4;

  static Stream<Arguments> queries() {
    return Stream.of(
        Arguments.of(
            "SELECT r.id * 100 + s.id FROM r JOIN s ON r.a = s.a WHERE s.b > 0",
            "SELECT r.id * 100 + s.id, r.id, s.id FROM r, s WHERE r.a = s.a AND s.b > 0"),
        Arguments.of(
            "SELECT coalesce(r.id, 99) * 100 + coalesce(s.id, 99) FROM r FULL JOIN s ON r.a = s.a AND r.b < s.b",
            "SELECT coalesce(r.id, 99) * 100 + coalesce(s.id, 99), r.id, s.id FROM r FULL JOIN s ON r.a = s.a AND r.b < s.b"),
        Arguments.of(
            "SELECT r.b, count(s.id) FROM r LEFT JOIN s ON r.a = s.a GROUP BY r.b HAVING count(*) > 1",
            """
            SELECT r.b, r.id, s.id FROM r LEFT JOIN s ON r.a = s.a
            WHERE 1 < (SELECT count(*) FROM r x LEFT JOIN s y ON x.a = y.a WHERE x.b IS NOT DISTINCT FROM r.b)"""),
        Arguments.of(
            "SELECT id, (SELECT max(b) FROM s WHERE s.a < r.a) FROM r",
            "SELECT r.id, r.id, s.id FROM r LEFT JOIN s ON s.a < r.a"),
        Arguments.of(
            "SELECT id FROM r WHERE a NOT IN (SELECT a FROM s WHERE s.b = r.b)",
            "SELECT id, id, NULL FROM r WHERE NOT EXISTS (SELECT FROM s WHERE s.b = r.b AND (s.a = r.a) IS NOT FALSE)"),
        Arguments.of(
            "WITH w AS (SELECT * FROM r WHERE b < 3) SELECT x.id * 100 + y.id FROM w x JOIN w y ON x.a = y.b",
            """
            SELECT x.id * 100 + y.id, z.id, NULL FROM r x, r y, r z
            WHERE x.a = y.b AND x.b < 3 AND y.b < 3 AND z.id IN (x.id, y.id)"""),
        Arguments.of(
            "SELECT a FROM r UNION SELECT b FROM s",
            "SELECT a, id, NULL FROM r UNION ALL SELECT b, NULL, id FROM s"),
        Arguments.of(
            "SELECT a FROM r INTERSECT SELECT b FROM s",
            "SELECT r.a, r.id, s.id FROM r JOIN s ON r.a IS NOT DISTINCT FROM s.b"),
        Arguments.of(
            "SELECT a FROM r EXCEPT SELECT b FROM s WHERE a = 1",
            "SELECT a, id, NULL FROM r WHERE NOT EXISTS (SELECT FROM s WHERE s.a = 1 AND s.b IS NOT DISTINCT FROM r.a)"),
        Arguments.of(
            "SELECT a, sum(b) FROM (SELECT * FROM r UNION ALL SELECT * FROM s ORDER BY b, id, a LIMIT 30) t GROUP BY a",
            "SELECT a, id, NULL FROM r UNION ALL SELECT a, NULL, id FROM s"),
        Arguments.of(
            "SELECT a FROM (SELECT a, row_number() OVER (PARTITION BY a ORDER BY id DESC) n FROM r) t WHERE n = 1",
            "SELECT a, max(id), NULL FROM r GROUP BY a"),
        Arguments.of(
            "SELECT 0, sum(b) FROM (SELECT b FROM r ORDER BY id DESC LIMIT 3 OFFSET 1) t",
            "SELECT 0, id, NULL FROM r WHERE id BETWEEN 3 AND 5"),
        Arguments.of(
            """
            WITH RECURSIVE w (n) AS (SELECT a FROM r WHERE id < 2 UNION SELECT s.b FROM w JOIN s ON s.a = w.n)
            SELECT n FROM w""",
            """
            WITH RECURSIVE w (n, origin, edge) AS (
              SELECT a, id, CAST(NULL AS INT) FROM r WHERE id < 2
              UNION SELECT s.b, origin, CASE WHEN keep THEN edge ELSE s.id END
              FROM w JOIN s ON s.a = w.n CROSS JOIN (VALUES (true), (false)) k (keep))
            SELECT * FROM w"""));
  }

  @ParameterizedTest
  @MethodSource("queries")
  void agreesWithTheOracle(String query, String oracle) {
    int pairs = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String tables = tables(new Random(seed));
      TestDatabase database = new TestDatabase(tables);
      Walk walk =
          database.walk(
              (seed % 2 == 0 ? "" : "SET rows_per_page = 2; SET buffer_pages = 3;") + query);
      Result listed = database.walk("SET rewrite_steps = 0;" + oracle).outcome().orThrow().result();
      Set<String> expected = new TreeSet<>();
      for (int i = 0; i < listed.rowCount(); i++) {
        List<@Nullable Object> row = listed.row(i);
        Stream.ofNullable(row.get(1)).forEach(id -> expected.add(row.getFirst() + " r" + id));
        Stream.ofNullable(row.get(2)).forEach(id -> expected.add(row.getFirst() + " s" + id));
      }
      assertThat(backwards(walk)).as(tables).isEqualTo(expected);
      assertThat(forwards(walk, database)).as(tables).isEqualTo(expected);
      pairs += expected.size();
    }
    assertThat(pairs).isPositive();
  }

  private static Set<String> backwards(Walk walk) {
    Set<String> found = new TreeSet<>();
    Result result = walk.outcome().result();
    for (int row = 0; row < result.rowCount(); row++) {
      Object key = result.row(row).getFirst();
      for (TableRows source :
          ((Lineage.Traced) new RowTracer(walk, new Cancellation()).whyHere(row)).sources()) {
        if (!source.onlyTested()) {
          source.numbers().forEach(id -> found.add(key + " " + source.table().name() + id));
        }
      }
    }
    return found;
  }

  private static Set<String> forwards(Walk walk, TestDatabase database) {
    Set<String> found = new TreeSet<>();
    for (Table table : List.of(database.table("r"), database.table("s"))) {
      for (int id = 0; id < table.rowCount(); id++) {
        for (Whereabouts.Trail trail :
            new RowTracer(walk, new Cancellation()).whyMissing(table, id).trails()) {
          assertThat(trail.end().kind()).isNotEqualTo(Kind.UNKNOWN);
          for (int row : trail.resultRows()) {
            found.add(walk.outcome().result().row(row).getFirst() + " " + table.name() + id);
          }
        }
      }
    }
    return found;
  }

  private static String tables(Random random) {
    Supplier<String> cell =
        () -> random.nextInt(6) == 0 ? "NULL" : Integer.toString(random.nextInt(4));
    StringBuilder script = new StringBuilder();
    for (String table : List.of("r", "s")) {
      String rows =
          IntStream.range(0, 7)
              .mapToObj(id -> "(%s, %s, %s)".formatted(id, cell.get(), cell.get()))
              .collect(Collectors.joining(", "));
      script.append(
          "CREATE TABLE %1$s (id INT, a INT, b INT); INSERT INTO %1$s VALUES %2$s;"
              .formatted(table, rows));
    }
    return script.toString();
  }
}
