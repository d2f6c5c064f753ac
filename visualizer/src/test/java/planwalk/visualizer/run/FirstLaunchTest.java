package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Shape;

/** The query that everyone sees first: a mark join that spills, and gives NULL marks. */
class FirstLaunchTest {
  private static final Watched RUN =
      Watched.university(
          """
          SET join_strategy = hash;
          SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s""");

  @Test
  void everyMomentIsLegible() {
    RUN.checked();
  }

  @Test
  void chaptersFollowTheAlgorithm() {
    assertThat(RUN.chapters())
        .containsExactly(
            "Build enrolled",
            "Partition enrolled",
            "Partition student",
            "Pair 0",
            "Pair 1",
            "Pair 2",
            "Pair 3",
            "Cost",
            "Result");
  }

  @Test
  void everyNullMarkKeepsItsReason() {
    var result = RUN.walk().outcome().result();
    long nullMarks =
        IntStream.range(0, result.rowCount()).filter(row -> result.row(row).get(1) == null).count();
    assertThat(RUN.sentences())
        .filteredOn(sentence -> sentence.contains("the mark is NULL"))
        .hasSize((int) nullMarks)
        .allMatch(sentence -> sentence.contains("The build side held a NULL"))
        .contains(
            "No build row has key 21. The build side held a NULL, which might be 21,"
                + " so the mark is NULL, not FALSE.");
  }

  @Test
  void theNullMarksPictureShowsItsCause() {
    Scene scene = RUN.scene(RUN.stepSaying("No build row has key 21."));
    assertThat(scene.texts()).contains("build has NULL", "? NULL", "slot 1", "21 ≠ 5");
    assertThat(scene.shape("run/cause")).isPresent();
  }

  @Test
  void aSentenceGetsShorterOnceItsIdeaHasBeenShownTwice() {
    List<String> writes =
        RUN.sentences().stream().filter(sentence -> sentence.contains("is full")).toList();
    assertThat(writes.subList(0, 2)).allMatch(sentence -> sentence.contains("is free again"));
    assertThat(writes.subList(2, writes.size()))
        .isNotEmpty()
        .noneMatch(sentence -> sentence.contains("is free again"));
  }

  @Test
  void aFullFrameCostsOneWriteAtTheMomentThatItIsWritten() {
    int[] writes =
        RUN.steps().filter(step -> RUN.sentences().get(step).contains("is full")).toArray();
    for (int step : writes) {
      assertThat(RUN.stage().progress(step).pageWrites())
          .isEqualTo(RUN.stage().progress(step - 1).pageWrites() + 1);
    }
    assertThat(writes).isNotEmpty();
  }

  @Test
  void aRowKeepsItsKeyFromAFrameToTheDisk() {
    int write = RUN.stepSaying("is full");
    Scene inFrame = RUN.scene(write - 1);
    Scene onDisk = RUN.scene(write);
    double diskTop = onDisk.shape("run/disk").orElseThrow().figure().bounds().y();
    assertThat(rowsBelow(inFrame, diskTop)).isEmpty();
    assertThat(rowsBelow(onDisk, diskTop)).hasSize(3).isSubsetOf(rowsBelow(inFrame, 0));
  }

  @Test
  void rowsFlyAboveTheFrames() {
    List<String> keys =
        RUN.scene(RUN.stepSaying("is full")).shapes().stream().map(Shape::key).toList();
    assertThat(keys.stream().dropWhile(key -> !key.startsWith("run/row/")))
        .isNotEmpty()
        .doesNotContain("run/lanes", "run/frame/3", "run/disk");
  }

  private static Set<String> rowsBelow(Scene scene, double top) {
    return scene.shapes().stream()
        .filter(shape -> shape.figure().bounds().y() > top)
        .map(Shape::key)
        .filter(key -> key.matches("run/row/\\w+/\\d+"))
        .collect(Collectors.toSet());
  }

  @Test
  void aSceneDependsOnlyOnItsMoment() {
    var again = new RunStage(RUN.walk());
    for (int step = again.length() - 1; step >= 0; step -= 7) {
      assertThat(again.scene(step, 1000, 650)).isEqualTo(RUN.scene(step));
    }
  }
}
