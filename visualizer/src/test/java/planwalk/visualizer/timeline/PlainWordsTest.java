package planwalk.visualizer.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.Zoom;

/** Labels that a student could take for something else. */
class PlainWordsTest {
  private static final Moment SIZES = new Moment(Stage.CHOOSE, 1);

  @Test
  void aRowsSentenceIsAboutThatRow() {
    Magnifier magnifier = walk("SELECT id, name FROM student").magnifier().orElseThrow();

    assertThat(LongStream.range(0, magnifier.ticks()))
        .map(tick -> magnifier.load(Zoom.rows(tick, 1), new Cancellation()))
        .map(closeup -> closeup.exhibit().caption().narration().text())
        .contains("Row 2 (5, Eva) leaves Scan student, which has then given 5 rows.");
  }

  @Test
  void aReplicatedTableIsCountedOnceForEachWorker() {
    Timeline timeline =
        walk(
            """
            SET workers = 4;
            CREATE TABLE few AS SELECT id FROM department WHERE id < 4 DISTRIBUTED REPLICATED;
            SELECT name FROM student JOIN few ON few.id = dept_id
            """);

    assertThat(Gauges.planAt(timeline, SIZES, Shape.NO_NODE).at(500, 500).texts())
        .contains("≈4 × 3 rows")
        .anyMatch(text -> text.endsWith("· 1 page"));
  }

  @Test
  void aScanOfOneShardIsEstimatedAsOneShard() {
    Timeline timeline = walk("SET workers = 4; SELECT name FROM student WHERE id = 5");

    assertThat(timeline.scene(SIZES, 1000, 600).texts())
        .containsSubsequence("Scan student", "counted, on 1 of 4 shards", "6", "2", "6")
        .noneMatch(text -> text.contains("≥"));
  }

  @Test
  void theArrowOfADefinitionIsNotNamedAfterAnOperator() {
    Timeline timeline = walk(Timelines.MARK_JOIN);

    assertThat(timeline.exhibit(timeline.first(), Notation.ALGEBRA).picture().at(800, 400).texts())
        .containsSubsequence("←", "Gives a name", "π", "Project");
  }

  @Test
  void aPairThatSwapsItsRolesLeavesTheKeptPartitionWithItsSide() {
    Timeline timeline =
        walk(
            """
            SELECT s.name, c.title, e.grade FROM student s, enrolled e, course c
            WHERE e.student_id = s.id AND e.course_id = c.id AND c.credits = 4 AND s.year >= 3
            """);
    List<Scene> swapped =
        Timelines.moments(timeline, Stage.RUN).stream()
            .filter(it -> timeline.caption(it).narration().text().contains("swap roles"))
            .map(it -> timeline.scene(it, 1000, 600))
            .toList();

    assertThat(swapped)
        .singleElement()
        .satisfies(
            scene ->
                assertThat(left(scene, "kept in memory"))
                    .isEqualTo(left(scene, "enrolled + course (probe)")));
  }

  private static double left(Scene scene, String words) {
    return scene.shapes().stream()
        .filter(it -> it.figure() instanceof Text text && text.text().equals(words))
        .findFirst()
        .orElseThrow()
        .figure()
        .bounds()
        .x();
  }

  private static Timeline walk(String script) {
    return Timelines.of("university", script);
  }
}
