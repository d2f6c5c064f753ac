package planwalk.planner.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Planning;

class EstimatorTest {
  private static final TestDatabase DATABASE =
      new TestDatabase(
          """
          CREATE TABLE stock AS
            SELECT n / 4 AS part, (n / 4 + n % 4) % 50 AS shop FROM generate_series(0, 799) g (n);
          CREATE TABLE sale AS
            SELECT part, shop, 'no. ' || n AS note FROM stock, generate_series(0, 19) g (n);
          CREATE TABLE visit AS
            SELECT n AS id, CASE WHEN n % 2 = 0 THEN 0 ELSE n % 200 END AS page
            FROM generate_series(1, 1500) g (n);
          """);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM sale WHERE note LIKE '%1%'",
        "SELECT * FROM sale WHERE part < 100 AND part < 120",
        "SELECT shop FROM sale GROUP BY shop",
        "SELECT * FROM sale a JOIN stock b ON a.part = b.part",
        "SELECT * FROM sale a JOIN stock b ON a.part = b.part AND a.shop = b.shop",
        "SELECT * FROM sale a JOIN stock b ON a.part = b.part WHERE b.shop = 7",
        "SELECT * FROM sale a WHERE part IN (SELECT part FROM stock WHERE shop = 7)",
        "SELECT * FROM stock a LEFT JOIN sale b ON a.part = b.part AND b.shop < 0",
        "SELECT 1 FROM visit a JOIN visit b ON a.page = b.page",
        "SELECT 1 FROM visit a JOIN (SELECT DISTINCT page FROM visit) b ON a.page = b.page",
        "SELECT 1 FROM stock a JOIN visit b ON b.id < a.part",
        "SELECT shop FROM (SELECT shop FROM sale UNION ALL SELECT shop FROM stock) u GROUP BY shop",
        "SELECT k FROM (SELECT 1 k FROM sale UNION ALL SELECT 2 FROM stock UNION ALL SELECT 3) u GROUP BY k",
        "SELECT k FROM (SELECT id k FROM visit UNION ALL SELECT -id FROM visit) u GROUP BY k",
        "SELECT shop FROM (SELECT * FROM stock EXCEPT SELECT id, page FROM visit) u GROUP BY shop",
        "SELECT 1 FROM stock a JOIN (SELECT part FROM sale UNION ALL SELECT part FROM stock) u ON u.part = a.part",
        "SELECT 1 FROM stock a JOIN (SELECT part FROM sale UNION ALL SELECT part FROM stock) u ON u.part = a.part WHERE a.part < 100",
        "SELECT 1 FROM stock a JOIN (SELECT * FROM stock UNION ALL SELECT * FROM stock) u ON u.shop = a.shop WHERE a.shop = 7",
        "SELECT * FROM (SELECT * FROM visit LIMIT 1400) v WHERE page = 0",
        "SELECT * FROM (SELECT * FROM visit LIMIT 1400) v WHERE page IN (3, 5, 7, 9, 11)",
        "SELECT * FROM (SELECT * FROM visit LIMIT 1400) v WHERE page >= 150",
        "SELECT * FROM (SELECT * FROM visit LIMIT 1400) v WHERE page <= 0"
      })
  void anEstimateIsNearTheTruth(String sql) {
    Planning planning = DATABASE.plan(sql, Settings.DEFAULTS);
    long actual = TestDatabase.run(planning, Settings.DEFAULTS).result().rowCount();
    assertThat(planning.outline().size().orElseThrow().rows())
        .isCloseTo(actual, withinPercentage(15));
  }

  @Test
  void anEstimateShowsItsArithmetic() {
    String sql = "SELECT 1 FROM sale a JOIN stock b ON a.part = b.part WHERE b.shop = 7";
    Choice.Sizes sizes = (Choice.Sizes) DATABASE.plan(sql, Settings.DEFAULTS).choices().getFirst();
    assertThat(sizes.estimates())
        .extracting(Choice.SizeEstimate::arithmetic)
        .contains("800 × 16 / 800 sampled", "16,000 × 16 / max(200, 200)");
  }

  @Test
  void anEnforcedKeyGivesOneRow() {
    TestDatabase keyed =
        new TestDatabase(
            """
            CREATE TABLE seat (car INTEGER, place INTEGER, PRIMARY KEY (car, place));
            INSERT INTO seat SELECT n / 80, n % 80 FROM generate_series(0, 9999) g (n);
            """);
    String sql = "SELECT 1 FROM seat WHERE car = 7 AND 3 = place";
    Choice.Sizes sizes = (Choice.Sizes) keyed.plan(sql, Settings.DEFAULTS).choices().getFirst();
    assertThat(sizes.estimates().get(1))
        .returns(1L, Choice.SizeEstimate::rows)
        .returns("one row has that key", Choice.SizeEstimate::arithmetic);
  }

  @Test
  void aKeyBesideAColumnOfAnotherTableIsNoKey() {
    TestDatabase keyed =
        new TestDatabase(
            """
            CREATE TABLE part (id INTEGER PRIMARY KEY);
            INSERT INTO part SELECT n FROM generate_series(1, 100) g (n);
            CREATE TABLE offer AS SELECT id AS part, id % 50 AS shop FROM part;
            """);
    String sql =
        """
        SELECT 1 FROM part p JOIN offer a ON a.part = p.id
        JOIN offer b ON b.part = p.id AND b.shop = a.shop
        """;
    Planning planning = keyed.plan(sql, Settings.DEFAULTS.with("join_order", "as_written"));
    assertThat(planning.outline().size().orElseThrow().rows()).isEqualTo(100);
  }

  @Test
  void equalitiesThatLeadToDifferentTablesAreIndependent() {
    TestDatabase shops =
        new TestDatabase(
            """
      CREATE TABLE buyer AS SELECT n AS id, n % 10 AS town FROM generate_series(0, 99) g (n);
      CREATE TABLE shop AS SELECT n AS id, n % 10 AS town FROM generate_series(0, 19) g (n);
      CREATE TABLE sale AS SELECT b.id AS buyer, s.id AS shop FROM buyer b, shop s;
      """);
    for (String from :
        List.of(
            "sale x JOIN buyer b ON b.id = x.buyer JOIN shop s ON s.id = x.shop AND s.town = b.town",
            "buyer b JOIN shop s ON s.town = b.town JOIN sale x ON x.buyer = b.id AND x.shop = s.id")) {
      Planning planning =
          shops.plan("SELECT 1 FROM " + from, Settings.DEFAULTS.with("join_order", "as_written"));
      assertThat(planning.outline().size().orElseThrow().rows()).as(from).isEqualTo(200);
    }
  }

  @Test
  void aConstantOnBothSidesOfAJoinCountsOnce() {
    String sql = "SELECT 1 FROM stock a JOIN visit b ON b.id = a.part WHERE a.part = 7";
    Choice.Sizes sizes = (Choice.Sizes) DATABASE.plan(sql, Settings.DEFAULTS).choices().getFirst();
    assertThat(sizes.estimates())
        .extracting(Choice.SizeEstimate::arithmetic)
        .anyMatch(it -> it.matches("4 × \\d / max\\(1, 1\\)"));
  }

  @Test
  void aFilterThatFailsOnTheSampleIsGuessedAt() {
    Planning planning = DATABASE.plan("SELECT * FROM stock WHERE 1 / shop > 0", Settings.DEFAULTS);
    assertThat(planning.outline().size().orElseThrow().rows()).isEqualTo(267);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "24, 0", "8000, 0", "300000, 5"})
  void distinctValuesAreCountedExactlyUntilThereAreMany(long values, int percent) {
    DistinctCounter counter = new DistinctCounter();
    for (long i = 0; i < 2 * values; i++) {
      counter.add(i % values);
    }
    assertThat(counter.count()).isCloseTo(values, withinPercentage(percent));
  }
}
