package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class JoinOrderSceneTest {
  @Test
  void theGraphMarksWhatIsInferredAndSaysWhyAnOuterJoinCannotMove() {
    Scene graph =
        scenes(
                """
                SELECT * FROM student s, enrolled f, enrolled e LEFT JOIN course c ON c.id = e.course_id
                WHERE e.student_id = s.id AND f.student_id = s.id""",
                860,
                440)
            .getFirst();

    assertThat(graph.texts())
        .contains("student s", "e.student_id = s.id")
        .containsSequence("left join", "c.id = e.course_id")
        .containsSequence("inferred", "f.student_id = e.student_id")
        .anyMatch(text -> text.contains("pads c with NULLs"));
  }

  @Test
  void thePlansOfFourLongNamesAreWrittenInFull() {
    List<Scene> scenes =
        scenes(
            """
      SET shortcuts = on;
      SELECT 1 FROM student, enrolled, course, instructor
      WHERE student_id = student.id AND course_id = course.id AND instructor_id = instructor.id""",
            880,
            440);
    assertThat(scenes.get(3).texts())
        .contains("SO FAR, WITH CPU")
        .noneMatch(text -> text.endsWith("…"));
  }

  @Test
  void theTableFillsInSizeBySize() {
    List<Scene> scenes =
        scenes(
            "SELECT * FROM student s, enrolled e, course c WHERE e.student_id = s.id AND e.course_id = c.id",
            860,
            440);

    assertThat(scenes).hasSize(4);
    assertThat(scenes.get(1).texts())
        .contains("2 tables", "s ⋈ e", "e ⋈ c")
        .doesNotContain("3 tables");
    assertThat(scenes.get(2).texts())
        .contains("2 tables", "3 tables", "{s, e} ⋈ c  ✓", "22 + 16 = 38", "s ⋈ {e, c} at 38");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 7, 9, 12, 20, 40})
  void aSearchOfAnySizeIsLegibleAndTakesFewMoments(int tables) {
    String sql =
        "SELECT 1 FROM student s0"
            + IntStream.range(1, tables)
                .mapToObj(
                    i ->
                        " %s JOIN student s%d ON s%2$d.id = s%d.id"
                            .formatted(i % 4 == 2 ? "LEFT" : "", i, i / 2))
                .collect(Collectors.joining());
    for (int height : List.of(300, 440, 800)) {
      assertThat(scenes(sql, height * 2, height))
          .hasSizeLessThan(8)
          .allSatisfy(scene -> assertThat(Legibility.problems(scene)).isEmpty());
    }
  }

  private static List<Scene> scenes(String sql, double width, double height) {
    Timeline timeline = Timelines.of("university", sql);
    return timeline.chapters(Stage.CHOOSE).stream()
        .filter(it -> it.label().equals("Order the joins"))
        .flatMap(it -> IntStream.range(it.first(), it.first() + it.length()).boxed())
        .map(step -> timeline.scene(new Moment(Stage.CHOOSE, step), width, height))
        .toList();
  }
}
