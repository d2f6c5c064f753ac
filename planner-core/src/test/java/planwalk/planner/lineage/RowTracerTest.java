package planwalk.planner.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.TestDatabase;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.lineage.Whereabouts.Trail;
import planwalk.planner.walk.Walk;

/** What the two questions say, one operator at a time. */
class RowTracerTest {
  private final TestDatabase database =
      new TestDatabase(
          """
          CREATE TABLE s (id INT PRIMARY KEY, name TEXT, dept INT, boss INT, gpa DOUBLE PRECISION);
          INSERT INTO s VALUES (1, 'Ada', 1, NULL, 0.1), (2, 'Ben', 1, 1, 0.2), (3, 'Cleo', 2, 2, 0.7),
            (4, 'Dev', NULL, NULL, NULL);
          CREATE TABLE e (student INT, grade INT);
          INSERT INTO e VALUES (1, 90), (1, 70), (2, 60), (NULL, 50);
          """);

  private RowTracer tracer(String script) {
    return new RowTracer(database.walk(script), new Cancellation());
  }

  /** Rows count from 1 here, as they do on screen. */
  private List<Trail> trails(String query, String table, int row) {
    return tracer(query).whyMissing(database.table(table), row - 1).trails();
  }

  private String fate(String query, String table, int row) {
    return trails(query, table, row).stream()
        .flatMap(trail -> trail.end().withCauses().stream())
        .map(
            it ->
                it.sentence()
                    + it.check().map(check -> " [" + check.filled() + "]").orElse("")
                    + (it.others().isEmpty() ? "" : " " + describe(it.others())))
        .collect(Collectors.joining("\n"));
  }

  private String makings(String query, int row) {
    return switch (tracer(query).whyHere(row - 1)) {
      case Lineage.Traced it ->
          (describe(it.sources()) + " " + String.join(" ", it.remarks())).strip();
      case Lineage.Unknown it -> it.reason();
    };
  }

  private static String describe(List<TableRows> sources) {
    return sources.stream()
        .map(
            it ->
                it.use()
                    + (it.onlyTested() ? "?" : "")
                    + it.numbers().stream().map(n -> n + 1).toList())
        .sorted()
        .collect(Collectors.joining(" "));
  }

  @Test
  void aFilterTellsFalseFromNull() {
    String query = "SELECT name FROM s WHERE id > 1 AND dept = 2";
    assertThat(fate(query, "s", 2))
        .isEqualTo("The filter dropped it, as dept = 2 is FALSE. [1 = 2]");
    assertThat(fate(query, "s", 4)).endsWith("dept = 2 is NULL and only TRUE passes. [NULL = 2]");
    assertThat(fate(query, "s", 3)).isEqualTo("It goes into row 1 of the result.");
  }

  @Test
  void ofSeveralRowsOnlyTheFirstIsSpokenFor() {
    assertThat(fate("SELECT * FROM s LEFT JOIN e ON student = id WHERE grade IS NULL", "s", 1))
        .startsWith(
            "The filter dropped the 2 rows that it is in. For the first of them, grade IS NULL is FALSE.");
  }

  @Test
  void aGuardStillProtectsWhatFollowsIt() {
    assertThat(fate("SELECT * FROM s WHERE id <> 1 AND 6 / (id - 1) > 3", "s", 1))
        .endsWith("[1 <> 1]");
  }

  @Test
  void aJoinNamesThePartnersThatAFilterTook() {
    String query = "SELECT * FROM s JOIN e ON student = id WHERE grade > 65";
    assertThat(fate(query, "s", 2))
        .isEqualTo(
            """
            The join dropped it, as there is no partner: the condition is FALSE for the 2 rows of filtered e. [student = 2]
            The filter dropped the row that would have been its partner, as grade > 65 is FALSE. [60 > 65] e[3]""");
    assertThat(fate("SELECT * FROM s JOIN e ON student = id", "e", 4))
        .contains("is NULL for the 4 rows", "[NULL = id]");
  }

  @Test
  void notInShowsTheNullThatSpoiltIt() {
    String query = "SELECT * FROM s WHERE id NOT IN (SELECT student FROM e)";
    assertThat(fate(query, "s", 3))
        .contains("[NOT (NULL)]", "student is NULL in a row of e")
        .endsWith("[3 = NULL] e[4]");
    assertThat(fate(query, "s", 2)).endsWith("[2 = 2] e[3]");
    assertThat(fate(query, "e", 4)).endsWith("It makes the mark of 2 rows NULL.");
    assertThat(fate("SELECT * FROM s WHERE dept NOT IN (SELECT grade FROM e)", "s", 4))
        .contains("its own dept is NULL");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "SET decorrelate = off;", "SET rewrite_steps = 0;"})
  void anAntiJoinShowsTheMatch(String settings) {
    assertThat(
            fate(
                settings + "SELECT * FROM s WHERE NOT EXISTS (SELECT FROM e WHERE student = id)",
                "s",
                2))
        .startsWith("The anti join dropped it")
        .endsWith("[2 = 2] e[3]");
  }

  @Test
  void aGroupFailsHaving() {
    assertThat(fate("SELECT student FROM e GROUP BY student HAVING count(*) > 1", "e", 3))
        .isEqualTo("The filter dropped its group, as count(*) > 1 is FALSE. [1 > 1]");
  }

  @Test
  void aLimitSaysWhereTheRowCame() {
    assertThat(fate("SELECT * FROM e ORDER BY grade DESC LIMIT 2", "e", 4))
        .contains("keeps 2 rows", "place 4");
    assertThat(fate("SELECT * FROM e ORDER BY grade DESC OFFSET 1", "e", 1))
        .contains("after the first 1", "place 1");
    assertThat(fate("SELECT * FROM e ORDER BY student LIMIT 1", "e", 2))
        .contains("ties with others for place 1");
    assertThat(fate("SELECT * FROM e LIMIT 1", "e", 2)).contains("no ORDER BY");
  }

  @Test
  void setOperationsNameTheOtherSide() {
    assertThat(fate("SELECT id FROM s EXCEPT SELECT student FROM e", "s", 1))
        .isEqualTo("EXCEPT removed it, as the right side has (1) too. e[1, 2]");
    assertThat(fate("SELECT id FROM s INTERSECT SELECT student FROM e", "s", 3))
        .contains("no row (3)");
  }

  @Test
  void eachUseOfATableHasItsOwnTrail() {
    assertThat(trails("SELECT a.name FROM s a JOIN s b ON a.boss = b.id", "s", 1))
        .extracting(trail -> trail.use() + " " + trail.end().kind())
        .containsExactlyInAnyOrder("s a NO_PARTNER", "s b ARRIVED");
    assertThat(trails("SELECT * FROM e WHERE grade > (SELECT avg(grade) FROM e)", "e", 3))
        .extracting(Trail::isInSubquery)
        .containsExactly(false, true);
  }

  @Test
  void equalResultRowsComeFromDifferentTableRows() {
    String query = "SELECT dept FROM s ORDER BY name DESC";
    assertThat(makings(query, 3)).startsWith("s[2] 2 rows of the result are equal");
    assertThat(makings(query, 4)).startsWith("s[1]");
  }

  @Test
  void whatTheTableRowsDoNotTellIsSaid() {
    assertThat(makings("SELECT * FROM s LEFT JOIN e ON student = id WHERE id = 3", 1))
        .isEqualTo("s[3] The left join found no partner in e, and put NULLs in its place.");
    assertThat(makings("SELECT id, id IN (SELECT student FROM e) FROM s ORDER BY 1", 3))
        .startsWith("e?[4] s[3] Its mark is NULL");
    assertThat(
            makings("SELECT id, rank() OVER (PARTITION BY dept ORDER BY id) FROM s ORDER BY 1", 2))
        .isEqualTo("s[2] The window worked out rank() from a partition of 2 rows.");
    assertThat(makings("SELECT count(*) FROM s WHERE id > 9", 1)).startsWith("No row of s reached");
    assertThat(makings("SELECT sum(gpa) FROM s", 1)).isEqualTo("s[1, 2, 3, 4]");
  }

  @Test
  void anEndlessRecursionIsRefused() {
    String query =
        "WITH RECURSIVE r (n) AS (SELECT id FROM s UNION ALL SELECT n + 1 FROM r) SELECT * FROM r LIMIT 9";
    assertThat(makings(query, 7)).endsWith("may never end.");
  }

  @Test
  void aTrailThroughAnUnnestedSubqueryIsStillTheMainQuerys() {
    String query =
        "SELECT * FROM s WHERE gpa > (SELECT avg(gpa) - 1 FROM s t WHERE t.dept = s.dept)";
    assertThat(trails(query, "s", 1)).extracting(Trail::isInSubquery).containsExactly(false, true);
  }

  @Test
  void chanceIsNeverGuessedAt() {
    String query = "SELECT name FROM (SELECT * FROM s WHERE id > 1) t ORDER BY random() LIMIT 1";
    assertThat(makings(query, 1)).contains("random()");
    assertThat(trails(query, "s", 1).getFirst().end().kind()).isEqualTo(Kind.FILTERED);
    assertThat(trails(query, "s", 2).getFirst().end().kind()).isEqualTo(Kind.UNKNOWN);
  }

  @Test
  void aResultThatARerunDoesNotGiveIsNotExplained() {
    Walk first = database.walk("SELECT id FROM s LIMIT 1");
    Walk other = database.walk("SELECT id FROM s LIMIT 1 OFFSET 1");
    Walk unlucky = new Walk(first.sql(), first.settings(), first.planning(), other.outcome());
    RowTracer tracer = new RowTracer(unlucky, new Cancellation());
    assertThat(tracer.whyHere(0)).isInstanceOf(Lineage.Unknown.class);
    assertThat(tracer.whyMissing(database.table("s"), 0).trails().getFirst().end().kind())
        .isEqualTo(Kind.UNKNOWN);
  }

  @Test
  void aTableThatTheRunDidNotReadHasNoTrail() {
    RowTracer tracer = tracer("SELECT * FROM s");
    assertThat(tracer.whyMissing(database.table("e"), 0).obstacle())
        .isEqualTo("The query does not read e.");
    database.walk("DELETE FROM s WHERE id = 1; SELECT 1");
    assertThat(tracer.whyMissing(database.table("s"), 0).obstacle()).contains("has changed");
  }

  @Test
  void moreRowsThanAreKeptAreStillCounted() {
    Walk walk =
        database.walk(
            """
            CREATE TABLE big (n INT);
            INSERT INTO big SELECT * FROM generate_series(1, 120000);
            SELECT dept, count(*) FROM big JOIN s ON n % 2 + 1 = id GROUP BY dept
            """);
    RowTracer tracer = new RowTracer(walk, new Cancellation());
    assertThat(((Lineage.Traced) tracer.whyHere(0)).sources())
        .extracting(it -> it.use() + " " + it.count() + " " + it.numbers().size())
        .containsExactlyInAnyOrder("big 120000 200", "s 2 2");
    assertThat(tracer.whyMissing(database.table("s"), 0).trails().getFirst().stops())
        .extracting(Whereabouts.Stop::rows)
        .contains(60000L)
        .endsWith(1L);
  }

  @Test
  void aQuestionCanBeCancelled() {
    Cancellation cancellation = new Cancellation();
    RowTracer tracer = new RowTracer(database.walk("SELECT * FROM s"), cancellation);
    cancellation.cancel();
    assertThatThrownBy(() -> tracer.whyHere(0)).isInstanceOf(SqlException.class);
    assertThatThrownBy(() -> tracer.whyMissing(database.table("s"), 0))
        .isInstanceOf(SqlException.class);
  }
}
