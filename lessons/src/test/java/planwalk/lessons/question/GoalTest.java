package planwalk.lessons.question;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.JOIN;
import static planwalk.lessons.Lessons.NEVER;
import static planwalk.lessons.Lessons.problem;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.lessons.sql.Differences;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;

class GoalTest {
  private final Problem noSpill =
      problem(
          "SET join_strategy = hash; " + JOIN,
          "ask: goal\nreach: no spill\nchange: buffer_pages 3..8");

  @Test
  void anAnswerIsJudgedByItsRun() {
    assertThat(
            noSpill
                .judge("set BUFFER_PAGES = 8; -- enough\n" + JOIN.replace(" ", "\n"), NEVER)
                .right())
        .isTrue();
    Verdict tooFew = noSpill.judge("SET buffer_pages = 7; " + JOIN, NEVER);
    assertThat(tooFew.right()).isFalse();
    assertThat(tooFew.proof().orElseThrow().spot()).isInstanceOf(Spot.InRun.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET buffer_pages = 9; " + JOIN,
        "SET buffer_pages = auto; " + JOIN,
        "SET rows_per_page = 100; " + JOIN,
        "SET join_strategy = block_nested_loop; " + JOIN,
        "RESET ALL; " + JOIN,
        "DELETE FROM enrolled; " + JOIN,
        "DROP TABLE enrolled; CREATE VIEW enrolled AS SELECT 1 AS student_id, 2 AS grade; " + JOIN,
        "CREATE INDEX ON student (id); " + JOIN,
        "SET buffer_pages = 8; " + JOIN + " LIMIT 100",
        "SELECT /*+ joinOptions(join_strategy='block_nested_loop') */ s.name, e.grade FROM student s JOIN enrolled e ON e.student_id = s.id",
        "SET buffer_pages = 8",
        "SET buffer_pages = 8; SELECT 1",
        "'",
        ""
      })
  void nothingElseMayChange(String answer) {
    assertThat(noSpill.judge(answer, NEVER).right()).isFalse();
    assertThat(noSpill.judge("SET buffer_pages = 8; " + JOIN, NEVER).right()).isTrue();
  }

  @Test
  void theSearchFindsHintsIndexesAndPlacements() {
    assertThat(solution("SET join_strategy = grace_hash; " + JOIN, "no spill", "hints"))
        .contains("/*+");
    assertThat(solution(JOIN + " WHERE e.grade = 99", "page I/O < 14", "indexes"))
        .contains("INDEX ON student (id)");
    assertThat(solution("SET workers = 3; " + JOIN, "no shuffle", "placement"))
        .contains("DISTRIBUTED");
  }

  private static String solution(String sql, String reach, String change) {
    return problem(sql, "ask: goal\nreach: " + reach + "\nchange: " + change).solution(NEVER);
  }

  @Test
  void changesMadeInASessionCanBeWrittenAsAnAnswer() {
    Staged staged = noSpill.start().staged();
    Session changed =
        run(
            staged,
            """
            SET buffer_pages = 8; SET join_order = as_written;
            CREATE CLUSTERED INDEX ON enrolled (student_id) WITH (fanout = 5);
            CREATE UNIQUE INDEX "A b" ON course (title, id);
            ALTER TABLE enrolled SET DISTRIBUTED BY (student_id);
            ALTER TABLE student SET DISTRIBUTED REPLICATED""");
    Session again =
        run(
            staged,
            Differences.settings(staged.walk().settings(), changed.settings())
                + Differences.layout(staged.catalog(), changed.catalog()));
    assertThat(again.settings()).isEqualTo(changed.settings());
    assertThat(again.catalog().tables())
        .allMatch(
            it ->
                it.definition()
                    .equals(changed.catalog().find(it.name()).orElseThrow().definition()));
  }

  private static Session run(Staged staged, String script) {
    Session session = staged.session();
    Script.split(script).forEach(statement -> session.execute(statement, NEVER));
    return session;
  }
}
