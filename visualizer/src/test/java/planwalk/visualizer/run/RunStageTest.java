package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunStageTest {
  @Test
  void aFilterShowsEachPageWithTheRowsThatItDrops() {
    Watched run = Watched.university("SELECT name FROM student WHERE id <> 2").checked();
    assertThat(run.stage().length()).isEqualTo(8 + 1);
    assertThat(run.sentences().getFirst())
        .startsWith("The filter keeps 2 of 3 rows. A row with ")
        .contains("id = 2 is dropped");
    assertThat(run.scene(0).texts()).contains("name", "Ben").containsOnlyOnce("dropped");
    assertThat(run.scene(1).texts()).doesNotContain("dropped");
    assertThat(run.sentences().getLast())
        .isEqualTo("The query returns 23 rows. It read 8 pages and wrote none.");
  }

  @Test
  void aDependentJoinShowsTwoRunsInFullAndTheRestInOneMomentEach() {
    Watched run =
        Watched.university(
                """
                SET decorrelate = off;
                SELECT name FROM student s
                WHERE EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id)""")
            .checked();
    assertThat(run.sentences()).filteredOn(s -> s.contains("runs from the start")).hasSize(2);
    assertThat(run.sentences()).filteredOn(s -> s.contains("the subquery gave")).hasSize(24);
    assertThat(run.scene(run.stepSaying("id = 5 the subquery gave 2 rows")).texts())
        .anyMatch(text -> text.endsWith("id = 5"));
  }

  @Test
  void aDependentJoinShowsTheRowWhoseSubqueryGaveTwo() {
    Watched run =
        Watched.university(
                """
                SET decorrelate = off;
                SELECT (SELECT grade FROM enrolled e WHERE e.student_id = s.id) FROM student s""")
            .checked();
    assertThat(run.stepSaying("gives a second row")).isEqualTo(run.stage().length() - 2);
  }

  @Test
  void anErrorEndsTheRunOnThePageThatCausedIt() {
    Watched run = Watched.university("SELECT name FROM student WHERE 10 / (id - 5) > 0").checked();
    assertThat(run.chapters()).endsWith("Error");
    assertThat(run.sentences()).hasSize(3).last().asString().contains("division by zero");
    assertThat(run.sentences().get(1)).startsWith("Page 2 of student goes into");
    assertThat(run.scene(2).texts()).contains("ERROR 22012", "5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 1",
        "SELECT * FROM student",
        "SELECT count(*) FROM nobody",
        "SELECT * FROM nobody a JOIN nobody b ON a.k = b.k",
        "SELECT * FROM student LEFT JOIN nobody ON id = k",
        "SELECT count(*) FROM department, department d",
        "SELECT dept_id, avg(gpa) FROM student GROUP BY dept_id ORDER BY 2 DESC LIMIT 2",
        "SELECT id FROM student EXCEPT SELECT student_id FROM enrolled",
        "WITH d AS (SELECT id FROM department) SELECT * FROM d JOIN d e ON d.id = e.id",
        "SELECT *, repeat(name, 40) AS a_name_that_is_far_too_long_for_any_column_of_a_table"
            + " FROM student s JOIN enrolled ON s.id = student_id JOIN course c ON c.id = course_id",
        "SET join_strategy = hash; SET rows_per_page = 1; SET buffer_pages = 20;"
            + " SELECT count(*) FROM student a JOIN student b ON a.name = b.name",
        "SET join_strategy = hash; SET rows_per_page = 12;"
            + " SELECT count(*) FROM student a JOIN student b ON a.year = b.year"
      })
  void anyRunIsLegibleAndEndsOnItsResult(String sql) {
    Watched run = Watched.university("CREATE TABLE nobody (k int); " + sql).checked();
    assertThat(run.titles()).endsWith("Result");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0   | tailnum NOT IN (SELECT tailnum FROM flights)
          713 | NOT EXISTS (SELECT 1 FROM flights f WHERE f.tailnum = p.tailnum)
          """)
  void aLargeRunShowsSamplesAndSaysSo(String answer, String condition) {
    Watched run =
        Watched.on("flights", "SELECT count(*) FROM planes p WHERE " + condition).checked();
    List<String> texts =
        run.steps().boxed().flatMap(step -> run.scene(step).texts().stream()).toList();
    assertThat(texts).anyMatch(text -> text.matches("… \\d,\\d{3} more rows"));
    assertThat(run.scene(run.stage().length() - 1).texts()).contains(answer);
  }

  @Test
  void aDomainShowsTheOuterRowsThatItIsTakenFrom() {
    String sql =
        "SELECT name FROM student s"
            + " WHERE gpa > (SELECT avg(gpa) FROM student t WHERE t.year < s.year)";
    Watched run = Watched.university(sql).checked();
    assertThat(run.textsAt("of student goes in"))
        .contains("DOMAIN", "year", "Group table · 3 groups");
  }

  @Test
  void aLoopWithoutKeysLabelsRowsByWhatItCompares() {
    String sql = "SELECT s.id, s.name FROM student s JOIN department d ON s.gpa > d.id";
    assertThat(Watched.university(sql).checked().sentences()).anyMatch(s -> s.contains("3.9 Ada"));
  }

  @Test
  void aGapInTheRecordingIsOneMoment() {
    Watched run =
        Watched.university("SELECT sum(n) FROM generate_series(1, 3000) AS g(n)").checked();
    assertThat(run.titles()).containsOnlyOnce("Fast forward");
    assertThat(run.textsAt("The query returns")).contains("4501500");
  }
}
