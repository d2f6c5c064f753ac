package planwalk.visualizer.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class EnlargedTest {
  @Test
  void aLargeWindowHasLargerType() {
    Timeline timeline = Timelines.of("university", Timelines.MARK_JOIN);
    for (Stage stage : new Stage[] {Stage.REWRITE, Stage.CHOOSE}) {
      assertThat(Timelines.moments(timeline, stage))
          .map(moment -> timeline.scene(moment, 1203, 771))
          .allSatisfy(scene -> assertThat(Legibility.problems(scene)).isEmpty())
          .allSatisfy(scene -> assertThat(smallestType(scene)).isGreaterThan(14));
    }
  }

  @Test
  void aLargePlanKeepsTheRoomForItsNodes() {
    Timeline timeline = Timelines.of("university", Timelines.joinOf(12));

    assertThat(smallestType(timeline.scene(new Moment(Stage.CHOOSE, 0), 1203, 771))).isLessThan(12);
  }

  private static double smallestType(Scene scene) {
    return scene.shapes().stream()
        .mapToDouble(
            it -> it.figure() instanceof Text text ? text.style().size() : Double.MAX_VALUE)
        .min()
        .orElseThrow();
  }
}
