package planwalk.planner.walk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;

class MeasuredSizesTest {
  private static final TestDatabase DATABASE =
      new TestDatabase(
          """
          CREATE TABLE t AS SELECT n AS id, n % 30 AS a, n % 30 AS b FROM generate_series(1, 900) g (n);
          CREATE TABLE far AS SELECT -n AS id FROM generate_series(1, 200) g (n);
          CREATE INDEX ON t (id);
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT DISTINCT a, b FROM t | 30× fewer | a and b go together
          SELECT 1 FROM t JOIN far USING (id) | gave none | far fewer values in common
          SELECT 1 FROM (SELECT * FROM t LIMIT 900) t WHERE a = 1 AND b = 1 | more | not independent
          SELECT a FROM t UNION SELECT b FROM t | 60× fewer | many rows are repeats
          """)
  void theFirstMissSaysHowFarOutItIsAndWhatFailed(String sql, String margin, String cause) {
    assertThat(firstMiss(sql, Settings.DEFAULTS).orElseThrow().sentence()).contains(margin, cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t WHERE a > 2 LIMIT 1",
        "SELECT 1 FROM far JOIN t ON t.id = -far.id LIMIT 1",
        "SELECT 1 FROM far JOIN t ON t.id = -far.id WHERE far.id = -3",
        "SELECT 1 FROM far x JOIN far y ON x.id < y.id",
        "SELECT (SELECT count(*) FROM far WHERE far.id < -t.id) FROM t WHERE a = 1"
      })
  void aNodeThatWasStoppedOrRerunIsNotBlamed(String sql) {
    assertThat(firstMiss(sql, Settings.CLASSROOM.with("decorrelate", "off"))).isEmpty();
  }

  private static Optional<MeasuredSizes.Miss> firstMiss(String sql, Settings settings) {
    Planning planning = DATABASE.plan(sql, settings);
    var counters = TestDatabase.run(planning, settings).orThrow().counters();
    return new MeasuredSizes(planning, counters.rowsByNode(), counters.savings()).firstMiss();
  }
}
