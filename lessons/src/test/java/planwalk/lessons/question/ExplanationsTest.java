package planwalk.lessons.question;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.JOIN;
import static planwalk.lessons.Lessons.NEVER;
import static planwalk.lessons.Lessons.NOT_IN;
import static planwalk.lessons.Lessons.problem;
import static planwalk.lessons.Lessons.staged;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.lessons.format.Measure;
import planwalk.lessons.stage.Spot;

/** What a student is told before an answer, and after a wrong one. */
class ExplanationsTest {
  private static final String BLOCKS = "SET join_strategy = block_nested_loop; " + JOIN;
  private static final String SORT = "SET buffer_pages = 3; SELECT name FROM student ORDER BY name";
  private static final String SKEWED =
      "SET join_strategy = hash; SELECT a.student_id, b.student_id FROM enrolled a JOIN enrolled b USING (course_id)";

  static Stream<Arguments> workings() {
    String broadcast =
        "SET workers = 3; SET join_distribution = broadcast_right; SET join_order = as_written; ";
    return Stream.of(
        Arguments.of("SELECT * FROM course", "page reads", "5 pages: ⌈15 / 3⌉ (all of course)."),
        Arguments.of(BLOCKS, "page reads", "22 pages: 2 × 8 (student) + 6 (enrolled)."),
        Arguments.of(BLOCKS, "blocks", "2 blocks: ⌈6 / (5 − 2)⌉ (enrolled)."),
        Arguments.of(SORT, "sorted runs", "3 sorted runs: ⌈8 / 3⌉ (student)."),
        Arguments.of(SORT, "passes", "3 passes: 3 → 2 → 1 runs, merging 2 at a time."),
        Arguments.of(SORT, "page I/O", "40 pages: 8 (student) + 16 (written) + 16 (read back)."),
        Arguments.of(
            "SET workers = 3; SELECT name FROM student WHERE id = 14",
            "rows read",
            "8 (student, on 1 of the 3 workers)."),
        Arguments.of(
            broadcast + JOIN, "rows exchanged", "2 × 18 (enrolled, broadcast) + 17 (gathered)."),
        Arguments.of(
            SKEWED,
            "partition\nat: partitioned row with key 101 after the repartition",
            "partition 1.1, as (101 div 4) mod 4 = 1."));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("workings")
  void aVerdictSetsOutTheArithmetic(String sql, String ask, String ending) {
    assertThat(problem(sql, "ask: " + ask).judge("77", NEVER).sentence()).endsWith(ending);
  }

  @Test
  void aFormulaThatMissesTheCountIsLeftOut() {
    assertThat(new Working(staged(BLOCKS).walk()).of(Measure.BLOCKS, 3)).isEmpty();
  }

  @Test
  void aCountIsGivenOnlyWhatItDependsOn() {
    assertThat(problem(NOT_IN, "ask: rows").given())
        .isEqualTo("student has 24 rows. enrolled has 18 rows.");
    assertThat(problem("SELECT * FROM course", "ask: page reads").given())
        .isEqualTo("course has 15 rows on 5 pages.");
    assertThat(problem(BLOCKS, "ask: page reads").given())
        .contains("B = 5", "enrolled is the outer side");
  }

  @Test
  void aRowHasItsKeyFirstAsInThePicture() {
    String sql =
        "SET join_strategy = hash; SELECT s.name FROM student s JOIN department d ON d.id = s.dept_id";
    assertThat(problem(sql, "ask: slot\nat: probe with Kofi").given())
        .startsWith("The row (5, Kofi)");
  }

  @Test
  void aWrongResultLeadsToWhereTheRowsWereLost() {
    assertThat(problem(NOT_IN, "ask: result").judge("Finn", NEVER).proof().orElseThrow().spot())
        .isInstanceOf(Spot.Found.class);
  }

  @Test
  void aWrongQueryIsToldHowManyRowsAreOff() {
    Problem problem =
        problem(
            JOIN,
            "ask: query\ntext: List them.\nsolution: SELECT DISTINCT student_id FROM enrolled WHERE student_id < 4\nalso: DELETE FROM enrolled");
    assertThat(problem.judge("SELECT id FROM student WHERE id BETWEEN 2 AND 5", NEVER).sentence())
        .endsWith("It lacks 1 row, which is (1), and has 2 rows too many, such as (4).");
  }

  @Test
  void aGoalThatAllowsHintsIsSolvedWithOne() {
    String sql =
        "SET join_order = as_written; "
            + JOIN
            + " JOIN course c ON c.id = e.course_id WHERE c.title = 'Algebra'";
    assertThat(
            problem(sql, "ask: goal\nreach: page I/O <= 19\nchange: join_order, hints")
                .solution(NEVER))
        .startsWith("SELECT /*+ joinOrder(c, e) */");
  }
}
