package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.trace.Counters;
import planwalk.planner.TestDatabase;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Outlook;

/** What a choice says of other memory and of an index comes true when they are tried. */
class OtherWaysTest {
  private static final String TABLES =
      """
      CREATE TABLE r AS SELECT n AS k FROM generate_series(1, 1500) g (n);
      CREATE TABLE "Big One" AS SELECT n AS "order" FROM generate_series(1, 2400) g (n);
      """;
  private static final TestDatabase DATABASE = new TestDatabase(TABLES);
  private static final String JOIN = "SELECT 1 FROM r JOIN \"Big One\" b ON k = b.order";

  @Test
  void theWinnerChangesJustWhereTheOutlookSays() {
    Outlook outlook = choice(DATABASE, JOIN, 5).outlook();

    assertThat(outlook.reigns()).hasSizeGreaterThan(2);
    for (Outlook.Reign reign : outlook.reigns().subList(1, outlook.reigns().size())) {
      assertThat(choice(DATABASE, JOIN, reign.from()).winner().name()).isEqualTo(reign.name());
      assertThat(choice(DATABASE, JOIN, reign.from() - 1).winner().name())
          .isNotEqualTo(reign.name());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {JOIN, "SELECT k FROM r ORDER BY -k", "SELECT DISTINCT k FROM r"})
  void oneFrameLessThanTheLeastMemorySpills(String sql) {
    Choice last = DATABASE.plan(sql, frames(5)).choices().getLast();
    Outlook outlook =
        last instanceof Choice.Budget it ? it.outlook() : ((Choice.Algorithm) last).outlook();

    assertThat(counted(sql, outlook.fitsFrom()).pageWrites()).isZero();
    assertThat(counted(sql, outlook.fitsFrom() - 1).pageWrites()).isPositive();
  }

  @Test
  void theStatementThatARemedyOffersMakesTheAlgorithmPossible() {
    String statement = indexLoop(DATABASE).remedy().orElseThrow().index().orElseThrow().statement();

    assertThat(statement).isEqualTo("CREATE INDEX ON \"Big One\" (\"order\")");
    assertThat(indexLoop(new TestDatabase(TABLES + statement)).cost()).isPresent();
  }

  @Test
  void everyAlgorithmHasACostOrARemedy() {
    assertThat(choice(DATABASE, JOIN.replace("=", "<"), 5).candidates())
        .hasSize(JoinAlgorithm.values().length)
        .allMatch(it -> it.cost().isPresent() != it.remedy().isPresent());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT k FROM r | r
          SELECT k FROM r WHERE k % 2 = 0 | filtered r
          SELECT k % 5, count(*) FROM r GROUP BY 1 | grouped r
          SELECT DISTINCT k % 5 FROM r | distinct r
          SELECT k FROM r LIMIT 5 | limited r
          """)
  void anInputIsNamedForWhatItIs(String input, String name) {
    String sql = "SELECT * FROM (%s) i (k) JOIN \"Big One\" b ON k = b.order".formatted(input);
    assertThat(choice(DATABASE, sql, 5).left().name()).isEqualTo(name);
  }

  private static Choice.Candidate indexLoop(TestDatabase database) {
    return choice(database, JOIN, 5).candidates().stream()
        .filter(it -> it.algorithm() == JoinAlgorithm.INDEX_NESTED_LOOP)
        .findAny()
        .orElseThrow();
  }

  private static Counters counted(String sql, long frames) {
    Settings settings = frames(frames).with("join_strategy", "hash");
    return TestDatabase.run(DATABASE.plan(sql, settings), settings).orThrow().counters();
  }

  private static Choice.Algorithm choice(TestDatabase database, String sql, int frames) {
    return (Choice.Algorithm) database.plan(sql, frames(frames)).choices().getLast();
  }

  private static Settings frames(long frames) {
    return Settings.CLASSROOM.with("buffer_pages", "" + frames);
  }
}
