package planwalk.planner.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.settings.Settings;

/** What a scan drops early, by a join's keys or on packed values, changes no result. */
class ScanFilterTest {
  private static final String FILTERED = "after a join filter";
  private static final TestSession test = new TestSession(Settings.DEFAULTS);

  @BeforeAll
  static void makeTables() {
    String columns =
        """
        SELECT n AS id, nullif(n * 37 % 1009, 5) AS k, n * 37 % 1009 * 1000000007::int8 AS sparse,
          n % 7 AS w, 'key ' || n * 37 % 1009 AS t, nullif('tag' || n % 9, 'tag3') AS tag,
          'colour' || n % 11 AS colour, DATE '2020-01-01' + n * 11 % 900 AS d,
          (n * 37 % 1009)::numeric(30, 2) * CASE WHEN n % 40 = 0 THEN 100000000000000000 ELSE 1 END AS wide,
          CASE WHEN n % 50 = 0 THEN '' ELSE n * 7919 || ' né ' || n END AS note
        """;
    test.run("CREATE TABLE small AS " + columns + " FROM generate_series(80, 120) n");
    test.run("CREATE TABLE big AS " + columns + " FROM generate_series(1, 17000) n");
    test.run("INSERT INTO big " + columns + " FROM generate_series(17001, 20000) n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT b.id, s.id FROM big b JOIN small s ON b.k = s.k WHERE b.w < 5",
        "SELECT b.id FROM big b JOIN small s ON b.k IS NOT DISTINCT FROM nullif(s.k, 673)",
        "SELECT b.id FROM big b JOIN small s ON b.sparse = s.sparse AND b.w = s.w",
        "SELECT b.id FROM big b WHERE b.id IN (SELECT id * 9 FROM small)",
        "SELECT b.id, s.id FROM small s LEFT JOIN big b ON b.k = s.k AND b.id < 500",
        "SELECT id FROM small s WHERE NOT EXISTS (SELECT 1 FROM big b WHERE b.k = s.k AND b.id < s.k)",
        "SELECT * FROM small s JOIN (SELECT k, count(*), sum(id) FROM big GROUP BY k) g USING (k)",
        "SELECT * FROM small s JOIN (SELECT t, max(id) FROM big GROUP BY t) g USING (t)",
        "SELECT * FROM small s JOIN (SELECT wide, max(id) FROM big GROUP BY wide) g USING (wide)",
        "SELECT r.* FROM small JOIN (SELECT k, id, rank() OVER (PARTITION BY k ORDER BY id) FROM big) r USING (k)",
        "SELECT * FROM small s JOIN (SELECT a.id, count(b.w) FROM big a JOIN big b ON a.id = b.id GROUP BY 1) g USING (id)",
        "SELECT * FROM small s JOIN (SELECT a.k, count(b.w) FROM big a LEFT JOIN big b ON a.id = b.k GROUP BY 1) g USING (k)",
        "SELECT b.id FROM big b JOIN small s ON b.k = s.k WHERE s.w > 99"
      })
  void aJoinFilterChangesNoRow(String query) {
    assertThat(explain(query)).contains(FILTERED).doesNotContain("far out is the Filter");
    assertSameWithoutShortcuts(query);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT count(*), count(s.id) FROM big b LEFT JOIN small s ON b.k = s.k",
        "SELECT count(*) FROM big WHERE k NOT IN (SELECT k FROM small)",
        "SELECT count(*) FROM big b JOIN small s ON b.w = s.w",
        "SELECT l.id FROM small JOIN (SELECT k, id FROM big ORDER BY id LIMIT 9000) l USING (k)",
        "SELECT r.* FROM small JOIN (SELECT k, rank() OVER (PARTITION BY w ORDER BY id) FROM big) r USING (k)",
        "SELECT g.* FROM small JOIN (SELECT id % 500, max(k) AS k FROM big GROUP BY 1) g USING (k)",
        "WITH c AS MATERIALIZED (SELECT k FROM big) SELECT count(*), (SELECT count(*) FROM c) FROM c JOIN small USING (k)"
      })
  void noneIsSentWhereItWouldChangeRowsOrDropFew(String query) {
    assertThat(explain(query)).doesNotContain(FILTERED);
    assertSameWithoutShortcuts(query);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM small JOIN (SELECT k, sum(1 / (id - 7)) FROM big GROUP BY k) g USING (k)",
        "SELECT count(*) FROM big b JOIN small s ON b.k = 100 / s.w",
        "SELECT * FROM (SELECT k FROM big WHERE 1 / (id - 7) >= 0) b JOIN small USING (k)"
      })
  void noErrorIsHidden(String query) {
    assertThat(test.error(query).state().code()).isEqualTo("22012");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"workers = 3", "memory_limit = '64kB'", "buffer_pages = 3", "decorrelate = off"})
  void otherSettingsChangeNoRow(String setting) {
    List<String> queries =
        List.of(
            "SELECT count(*), sum(a.id) FROM big a JOIN big b ON a.id = b.id WHERE b.w < 2",
            """
            SELECT id, (SELECT sum(b.id) FROM big b JOIN small t ON b.k = t.k WHERE t.w = s.w)
            FROM small s WHERE id < 90""");
    for (String query : queries) {
      List<String> expected = sorted(query);
      test.run("SET " + setting);
      try {
        assertThat(sorted(query)).isEqualTo(expected);
      } finally {
        test.run("RESET " + setting.split(" ", 2)[0]);
      }
    }
  }

  /** A condition in the select list is worked out on whole vectors, in the order written. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "k BETWEEN 100 AND 300 AND d < DATE '2020-03-01' AND w = 3",
        "note LIKE '%9 né 1%' AND colour <> 'colour1' AND k IN (1, 5, 64, 700, 1008)",
        "note LIKE '%123%' OR note NOT LIKE '%9%né 1%'",
        "colour IN ('colour2', 'colour7') AND (tag IS NULL OR tag > 'tag6')",
        "upper(colour) LIKE '%R1%' OR colour = 'none'",
        "w < 6 AND id < 3 AND id * 1000000000 > 1000000000",
        "w <> 0 AND id % 3 = 1 AND 12 / w > 3 AND k = 42",
        "nullif(k, w) IS NULL OR CASE WHEN id % 10 < 8 THEN k ELSE id / 7 END < 20"
      })
  void aFilterKeepsTheRowsForWhichItsConditionIsTrue(String condition) {
    List<String> expected =
        test.rows("SELECT id, %s FROM big".formatted(condition)).stream()
            .filter(row -> row.endsWith("true"))
            .sorted()
            .toList();
    assertThat(sorted("SELECT id, true FROM big WHERE " + condition))
        .isNotEmpty()
        .isEqualTo(expected);
  }

  @Test
  void oneSearchOfManyStringsFindsNoMatchAcrossTwo() {
    assertThat(test.rows("SELECT count(*) FROM big WHERE note LIKE '%é 1158%'"))
        .isEqualTo(test.rows("SELECT count(*) FROM big WHERE strpos(note, 'é 1158') > 0"));
  }

  private static String explain(String query) {
    return String.join(" ", test.rows("EXPLAIN ANALYZE " + query)).replaceAll(" {3,}", " ");
  }

  private static List<String> sorted(String query) {
    return test.rows(query).stream().sorted().toList();
  }

  private static void assertSameWithoutShortcuts(String query) {
    List<String> slow = sorted("SET shortcuts = off; " + query);
    assertThat(sorted("SET shortcuts = on; " + query)).as(query).isEqualTo(slow);
  }
}
