package planwalk.lessons.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.lessons.Lessons.NEVER;
import static planwalk.lessons.Lessons.NOT_IN;
import static planwalk.lessons.Lessons.problem;

import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Table;
import planwalk.lessons.Lessons;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.session.Session;
import planwalk.planner.settings.Settings;

class QueryTest {
  private final Problem idle =
      problem(
          NOT_IN,
          """
          ask: query
          text: Who takes no course?
          solution: SELECT id FROM student s WHERE NOT EXISTS (SELECT 1 FROM enrolled WHERE student_id = s.id)
          also: UPDATE enrolled SET student_id = 6, grade = NULL WHERE student_id IS NULL""");

  @Test
  void anyQueryWithTheSameMeaningPasses() {
    assertThat(
            idle.judge("SELECT id AS n FROM student EXCEPT SELECT student_id FROM enrolled;", NEVER)
                .right())
        .isTrue();
  }

  @Test
  void copyingTheOutputFails() {
    String copy = "SELECT id FROM student WHERE id IN (6, 11, 12, 15, 18, 19, 20, 21, 22, 23, 24)";
    assertThat(idle.judge(copy, NEVER).sentence())
        .startsWith("After UPDATE enrolled")
        .endsWith("1 row too many, which is (6).");
    Problem north =
        problem(
            NOT_IN,
            "ask: query\ntext: North?\nsolution: SELECT name FROM department WHERE building = 'North'");
    assertThat(north.judge("VALUES ('Computing'), ('Maths')", NEVER).sentence())
        .startsWith("On data with other values");
  }

  @Test
  void aWrongQueryIsWalkedToTheMomentThatShowsWhy() {
    Verdict verdict = idle.judge(NOT_IN.replace("name", "id"), NEVER);
    assertThat(verdict.sentence())
        .isEqualTo(
            "On this data, your query returns 0 rows, and should return 11. It lacks 11 rows, such as (6).");
    assertThat(verdict.proof().orElseThrow().spot()).isInstanceOf(Spot.Found.class);
  }

  @Test
  void aWrongCountIsSetBesideTheRightOne() {
    Problem graded =
        problem(NOT_IN, "ask: query\ntext: Grades?\nsolution: SELECT count(grade) FROM enrolled");
    assertThat(graded.judge("SELECT count(*) FROM enrolled", NEVER).sentence())
        .endsWith("gives (18), and should give (16).");
  }

  @Test
  void anAnswerCannotChangeTheData() {
    assertThat(idle.judge("DELETE FROM enrolled; SELECT id FROM student", NEVER).sentence())
        .contains("one query");
    assertThat(idle.judge("DELETE FROM enrolled", NEVER).right()).isFalse();
    assertThat(idle.judge(idle.solution(NEVER), NEVER).right()).isTrue();
  }

  @Test
  void orderCountsOnlyIfAsked() {
    String fields = "ask: query\ntext: Ids?\nsolution: SELECT id FROM student ORDER BY id DESC";
    assertThat(problem(NOT_IN, fields).judge("SELECT id FROM student", NEVER).right()).isTrue();
    assertThat(
            problem(NOT_IN, fields + "\nordered: yes")
                .judge("SELECT id FROM student", NEVER)
                .sentence())
        .endsWith("row 1 should be (24).");
  }

  @Test
  void aCancellationIsNoVerdict() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    assertThatThrownBy(() -> idle.judge("SELECT 1", cancelled)).isInstanceOf(SqlException.class);
  }

  @Test
  void madeUpDataKeepsItsReferences() {
    String orphans =
        """
        SELECT 1 FROM enrolled WHERE student_id NOT IN (SELECT id FROM student) OR course_id NOT IN (SELECT id FROM course)
        UNION ALL SELECT 1 FROM course WHERE prereq_id NOT IN (SELECT id FROM course)
        UNION ALL SELECT 1 FROM student WHERE advisor_id NOT IN (SELECT id FROM instructor)""";
    Staged staged = Lessons.staged(orphans);
    for (int seed = 0; seed < 10; seed++) {
      Catalog catalog = staged.session().catalog();
      Set<String> names = catalog.tables().stream().map(Table::name).collect(Collectors.toSet());
      Variants.shuffle(catalog, names, new Random(seed));
      Variants.thin(catalog, names, new Random(seed));
      // With no constraints to trust, the planner has to look.
      catalog.tables().forEach(table -> catalog.put(table.with(Definition.NONE)));
      Staged run = Staged.run(new Session(catalog, Settings.CLASSROOM), orphans, NEVER);
      assertThat(run.walk().outcome().orThrow().result().rowCount()).isZero();
      assertThat(catalog.find("enrolled").orElseThrow().rowCount()).isLessThan(18);
    }
  }
}
