package planwalk.planner.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.ColumnChart;
import planwalk.planner.walk.Planning;

/** Where the assumptions hold, the estimate of every kind of join is near the truth. */
class JoinKindsTest {
  /** A quarter of the pets have no owner, and only 150 of the 600 people have a pet. */
  private static final TestDatabase DATABASE =
      new TestDatabase(
          """
          CREATE TABLE person (id INTEGER PRIMARY KEY, town INTEGER, born DATE);
          INSERT INTO person
            SELECT n, n % 7, DATE '2000-01-01' + CAST(n AS INTEGER) FROM generate_series(0, 599) g (n);
          CREATE TABLE pet (owner INTEGER REFERENCES person, legs INTEGER);
          INSERT INTO pet
            SELECT CASE WHEN n % 4 > 0 THEN n % 200 END, n % 3 FROM generate_series(0, 799) g (n);
          """);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pet JOIN person ON owner = id",
        "pet LEFT JOIN person ON owner = id",
        "pet RIGHT JOIN person ON owner = id",
        "pet FULL JOIN person ON owner = id",
        "pet FULL JOIN person ON owner = id WHERE legs IS NULL",
        "pet a JOIN pet b ON a.owner = b.owner JOIN person ON id = a.owner",
        "pet a JOIN pet b ON a.owner = b.owner WHERE a.owner = 5 AND b.owner = 5",
        "person WHERE EXISTS (SELECT 1 FROM pet WHERE owner = id)",
        "person WHERE EXISTS (SELECT 1 FROM pet WHERE owner = id AND legs > 0)",
        "person WHERE EXISTS (SELECT 1 FROM pet WHERE owner = id AND owner < 50)",
        "person WHERE NOT EXISTS (SELECT 1 FROM pet WHERE owner = id)",
        "pet WHERE NOT EXISTS (SELECT 1 FROM person WHERE owner = id)",
        "person WHERE id NOT IN (SELECT owner FROM pet)",
        "person WHERE id NOT IN (SELECT owner FROM pet WHERE owner IS NOT NULL)",
        "pet WHERE owner NOT IN (SELECT id FROM person WHERE town = 3)",
        "person WHERE town = 1 OR id IN (SELECT owner FROM pet)",
        "person WHERE (id IN (SELECT owner FROM pet)) IS NULL",
        "person WHERE town IN (1, 2) GROUP BY town"
      })
  void anEstimateIsNearTheTruth(String from) {
    Planning planning = DATABASE.plan("SELECT 1 FROM " + from, Settings.DEFAULTS);
    long actual = TestDatabase.run(planning, Settings.DEFAULTS).result().rowCount();
    assertThat(planning.outline().size().orElseThrow().rows())
        .isCloseTo(actual, within(1 + actual / 10));
  }

  @Test
  void aHistogramSharesOutTheSampleAndShadesWhatPasses() {
    List<ColumnChart> charts = charts("pet WHERE owner < 25 AND legs = 2");

    ColumnChart owner = charts.getFirst();
    assertThat(owner.summary()).isEqualTo("150 distinct, 25% NULL");
    assertThat(owner.bars().stream().mapToInt(ColumnChart.Bar::rows).sum()).isEqualTo(800);
    assertThat(owner.bars())
        .contains(
            new ColumnChart.Bar("20", "20 to under 30", 28, 12, false),
            new ColumnChart.Bar("NULL", "NULL", 200, 0, true));
    assertThat(charts.getLast().bars()).map(ColumnChart.Bar::kept).containsExactly(0, 0, 266);
  }

  @Test
  void datesAreRangedByDays() {
    assertThat(charts("person WHERE born < DATE '2000-03-01'").getFirst().bars().get(1).covers())
        .isEqualTo("2000-02-13 to under 2000-04-03");
  }

  @Test
  void statisticsFollowAChangeOfTheTable() {
    String create = "CREATE TABLE t AS SELECT n % 10 AS k FROM generate_series(1, 100) g (n);";
    String groups = "SELECT DISTINCT k FROM t;";
    TestDatabase changed = new TestDatabase(create + groups + "DELETE FROM t WHERE k > 2");
    assertThat(changed.plan(groups.replace(";", ""), Settings.DEFAULTS).outline().size())
        .hasValueSatisfying(size -> assertThat(size.rows()).isEqualTo(3));
  }

  private static List<ColumnChart> charts(String from) {
    Planning planning = DATABASE.plan("SELECT 1 FROM " + from, Settings.DEFAULTS);
    return ((Choice.Sizes) planning.choices().getFirst()).estimates().get(1).grounds().charts();
  }
}
