package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

/** The pictures of routes and strategies. */
class WorkersChoiceTest {
  private static final String APART =
      "SELECT s.name FROM student s JOIN enrolled e ON s.id = e.student_id";

  @Test
  void theStrategiesHaveFormulasOrReasonsAndTheWinnerItsMeasuredTraffic() {
    assertThat(texts(APART, "Bring the sides together"))
        .containsSubsequence("Shuffle  ✓", "R × (W − 1) / W", "18 × (3 − 1) / 3", "12", "10")
        .containsSubsequence("Apply", "L + J", "+ 72 round trips")
        .contains("Not possible: enrolled is not replicated.", "now 18", "measured");
    assertThat(
            texts(
                "SELECT * FROM student s JOIN department d ON d.id = s.dept_id",
                "Bring the sides together"))
        .contains("Broadcast  ✓", "broadcast stops winning past 8 rows");
  }

  @Test
  void theChartKeepsRoomForItsCrossingAndItsUnit() {
    String script =
        """
        CREATE TABLE students_who_have_paid AS SELECT id FROM student WHERE id < 5;
        SELECT * FROM students_who_have_paid p JOIN enrolled e ON p.id = e.student_id
        """;
    assertThat(texts(script, "Bring the sides together"))
        .containsAnyOf("L, the left rows", "R, the right rows")
        .anyMatch(text -> text.startsWith("Apply climbs off the top"));
  }

  @Test
  void theIntroductionSaysThatThereAreWorkers() {
    assertThat(onWorkers(APART).caption(new Moment(Stage.CHOOSE, 0)).narration().toString())
        .contains("3 workers");
  }

  @Test
  void aFailedMergeShowsItsReasonsAndThenTheSplitAgain() {
    assertThat(texts(APART, "Try to merge the routes"))
        .containsSubsequence("✗", "One is replicated", "neither is replicated");
    assertThat(texts(APART, "Undo the merge"))
        .containsSequence("s.id = e.student_id", ":s_id = e.student_id", "Filter on enrolled");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        APART,
        "SET join_distribution = apply; SELECT id IN (SELECT student_id FROM enrolled) FROM student",
        "SELECT * FROM student s FULL JOIN instructor i ON i.id < s.id",
        "SELECT count(*) FROM student a, student b WHERE a.id = 1 AND b.id = 4",
        """
        SELECT c.title, avg(e.grade) FROM student s, enrolled e, course c, department d, instructor i,
          (SELECT id FROM course UNION ALL SELECT id FROM student UNION ALL SELECT 1) u
        WHERE e.student_id = s.id AND e.course_id = c.id AND d.id = c.dept_id AND i.id = s.advisor_id
          AND u.id = c.id AND i.salary + s.year + s.dept_id + s.gpa > i.id * 1000 + i.dept_id * 100 + 12345
        GROUP BY c.title
        """
      })
  void everyStepIsLegible(String query) {
    Timeline timeline = onWorkers(query);
    for (Moment moment : Timelines.moments(timeline, Stage.CHOOSE)) {
      for (int[] size : new int[][] {{860, 400}, {860, 470}, {1320, 780}}) {
        assertThat(Legibility.problems(timeline.scene(moment, size[0], size[1])))
            .as(timeline.caption(moment).title())
            .isEmpty();
      }
    }
  }

  private static Timeline onWorkers(String query) {
    return Timelines.of("university", "SET workers = 3; " + query);
  }

  private static List<String> texts(String query, String label) {
    Timeline timeline = onWorkers(query);
    int step =
        timeline.chapters(Stage.CHOOSE).stream()
            .filter(chapter -> chapter.label().equals(label))
            .findFirst()
            .orElseThrow()
            .first();
    return timeline.scene(new Moment(Stage.CHOOSE, step), 860, 440).texts();
  }
}
