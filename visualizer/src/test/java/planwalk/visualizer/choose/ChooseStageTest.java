package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.timeline.Gauges;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class ChooseStageTest {
  @Test
  void aPinnedJoinShowsTheCheaperLoserAndSaysWhyItLost() {
    Timeline timeline = Timelines.of("university", Timelines.MARK_JOIN);

    assertThat(texts(timeline, "Pick an algorithm"))
        .containsSubsequence("Block nested loop", "enrolled", "6 + ⌈6 / 3⌉ × 8", "22")
        .containsSubsequence("Hybrid hash  ✓", "student", "3 × (8 + 6)", "42")
        .contains("Grace hash", "Sort-merge", "Simple nested loop", "Index nested loop")
        .contains("PAGE I/O AS MEMORY GROWS", "now 5")
        .contains("Hybrid hash from 8", "no spill: enrolled fits from B = 8")
        .anyMatch(text -> text.endsWith("Run CREATE INDEX ON enrolled (student_id)"))
        .anyMatch(text -> text.contains("join_strategy"));
  }

  @Test
  void theSideTreeNamesTheSidesThatItColours() {
    Timeline timeline = Timelines.of("university", Timelines.MARK_JOIN);

    assertThat(
            Gauges.planAt(timeline, first(timeline, "Pick an algorithm"), Shape.NO_NODE)
                .at(350, 260)
                .texts())
        .contains("Mark join · hybrid hash", "build · 6 pages", "probe · 8 pages", "≈18 rows");
  }

  @Test
  void theStripOfWinnersShortensANameRatherThanCutIt() {
    Timeline timeline =
        Timelines.of(
            "university",
            """
            SET workers = 3;
            SELECT s.name, e.grade FROM student s LEFT JOIN enrolled e ON e.student_id = s.id""");

    assertThat(timeline.scene(first(timeline, "Pick an algorithm"), 900, 480).texts())
        .contains("Block loop");
  }

  @Test
  void anImpossibleAlgorithmHasAReasonAndNoLineOnTheChart() {
    Timeline timeline =
        Timelines.of("university", "SELECT * FROM student s JOIN course c ON c.credits < s.year");

    assertThat(texts(timeline, "Pick an algorithm"))
        .containsOnlyOnce("Hybrid hash")
        .anyMatch(text -> text.contains("equal"));
  }

  @Test
  void estimatesStandBesideWhatWasMeasuredUnlessTheRunFailed() {
    Timeline counted = Timelines.of("university", "SELECT count(*) FROM student");
    Timeline failed = Timelines.of("university", "SELECT 1 / (id - 3) FROM student");

    assertThat(texts(counted, "Estimate sizes")).containsSequence("24", "8", "24");
    assertThat(texts(failed, "Estimate sizes")).containsSequence("24", "8", "–");
  }

  @Test
  void aTableThatIsReadTwiceIsNotShownAsABadEstimate() {
    Timeline timeline =
        Timelines.of(
            "university", "SELECT * FROM student s JOIN enrolled e ON e.student_id = s.id");

    assertThat(texts(timeline, "Estimate sizes")).containsSequence("24", "8", "* 48");
  }

  @Test
  void aSortShowsItsFormulaAndWhatAnswerKeysCount() {
    Timeline timeline = Timelines.of("university", "SELECT name FROM student ORDER BY name");

    assertThat(texts(timeline, "Check the memory"))
        .containsSubsequence("External merge sort", "2 × 8 × 2 − 8", "24")
        .anyMatch(text -> text.endsWith("which makes 32."));
  }

  private static List<String> texts(Timeline timeline, String chapter) {
    return timeline.scene(first(timeline, chapter), 860, 440).texts();
  }

  private static Moment first(Timeline timeline, String label) {
    Chapter chapter =
        timeline.chapters(Stage.CHOOSE).stream()
            .filter(it -> it.label().equals(label))
            .findFirst()
            .orElseThrow();
    return new Moment(Stage.CHOOSE, chapter.first());
  }
}
