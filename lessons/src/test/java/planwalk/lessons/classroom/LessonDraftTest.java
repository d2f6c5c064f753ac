package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.NEVER;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.lessons.Lessons;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.question.Problem;
import planwalk.lessons.question.Quiz;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;
import planwalk.planner.inspect.RowKeys;

/** Any walk gives a quiz, and a lesson that passes its check and walks the same. */
class LessonDraftTest {
  static Stream<String> scripts() {
    return Stream.concat(
        Examples.of("university").stream().map(Example::sql),
        Stream.of(
            "SELECT 1",
            "SELECT (SELECT id FROM student)",
            "SELECT 1 / (id - 20) FROM student",
            "CREATE CLUSTERED INDEX ON enrolled (student_id); SET workers = 2; " + Lessons.JOIN,
            """
            CREATE TABLE "A t" (k int PRIMARY KEY, s text, d date, f double precision, n numeric(5, 2), b boolean);
            INSERT INTO "A t" VALUES (1, 'it''s {' || '{x}} ' || repeat('`', 3), '2020-01-31', 'NaN', -1.5, true), (2, NULL, NULL, 0.5, NULL, NULL);
            CREATE VIEW z AS SELECT * FROM "A t";
            CREATE VIEW a AS SELECT z.*, name FROM z JOIN student ON id = k;
            SELECT * FROM a"""));
  }

  @Test
  void aDraftKeepsChecksAndForeignKeys() {
    Staged staged =
        Lessons.staged(
            """
            CREATE TABLE p (id int NOT NULL PRIMARY KEY, boss int REFERENCES p);
            CREATE TABLE c (p_id int REFERENCES p ON DELETE SET NULL, n int CHECK (n > 0));
            INSERT INTO p VALUES (1, 2), (2, NULL);
            INSERT INTO c VALUES (1, 5);
            SELECT * FROM c JOIN p ON id = p_id""");
    Lesson lesson =
        new LessonFile("draft", LessonDraft.from(staged, NEVER), Optional.empty()).read(1);
    Staged again = new Staging(lesson).walkAt(lesson.blocks().getLast(), NEVER);
    assertThat(
            again.tables().stream().map(it -> it.definition().constraints()).flatMap(List::stream))
        .containsExactlyInAnyOrderElementsOf(
            staged.tables().stream()
                .flatMap(it -> it.definition().constraints().stream())
                .toList());
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aWalkBecomesALesson(String script) {
    Staged staged = Lessons.staged(script);
    List<Problem> quiz = Quiz.on(staged, 7, NEVER);
    assertThat(quiz).isNotEmpty().allMatch(it -> it.judge(it.solution(NEVER), NEVER).right());
    assertThat(quiz).noneMatch(it -> it.judge("?", NEVER).right());

    var file = new LessonFile("draft", LessonDraft.from(staged, NEVER), Optional.empty());
    assertThat(LessonCheckTest.faults(file)).as(file.text()).isEmpty();
    Lesson lesson = file.read(1);
    var again = new Staging(lesson).walkAt(lesson.blocks().getLast(), NEVER).walk().outcome();
    var first = staged.walk().outcome();
    assertThat(RowKeys.digest(again.result())).isEqualTo(RowKeys.digest(first.result()));
    assertThat(again.counters().pageReads()).isEqualTo(first.counters().pageReads());
  }
}
