package planwalk.lessons;

import java.util.Optional;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;

/** Small lessons on the university, for tests. */
public final class Lessons {
  public static final Cancellation NEVER = new Cancellation();
  public static final String JOIN =
      "SELECT s.name, e.grade FROM student s JOIN enrolled e ON e.student_id = s.id";
  public static final String NOT_IN =
      "SELECT name FROM student WHERE id NOT IN (SELECT student_id FROM enrolled)";

  private Lessons() {}

  /** The body begins on line 6. */
  public static LessonFile file(String body) {
    return new LessonFile(
        "test",
        "# Test\n```lesson\nformat: 1\ndataset: university\n```\n" + body,
        Optional.empty());
  }

  public static String block(String kind, String body) {
    return "```" + kind + "\n" + body + "\n```\n";
  }

  public static Staged staged(String sql) {
    Lesson lesson = file(block("walk", sql)).read(1);
    return new Staging(lesson).walkAt(lesson.blocks().getFirst(), NEVER);
  }

  public static Problem problem(String sql, String fields) {
    return problem(sql, fields, 1);
  }

  public static Problem problem(String sql, String fields, long seed) {
    Lesson lesson = file(block("walk", sql) + block("question q", fields)).read(seed);
    return Problem.pose(new Staging(lesson), lesson.questions().getFirst(), NEVER);
  }
}
