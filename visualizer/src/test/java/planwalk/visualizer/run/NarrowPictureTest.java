package planwalk.visualizer.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presenting a lesson on a small screen leaves the picture narrower than the window ever does. */
class NarrowPictureTest {
  @ParameterizedTest
  @ValueSource(strings = {"sort_merge", "hash", "grace_hash", "block_nested_loop"})
  void everyMomentOfAJoinIsDrawn(String strategy) {
    Watched run =
        Watched.university(
            "SET join_strategy = %s; SELECT name, grade FROM student JOIN enrolled ON student_id = id"
                .formatted(strategy));
    assertThat(run.steps())
        .allSatisfy(step -> assertThat(run.stage().scene(step, 700, 500).texts()).isNotEmpty());
  }
}
