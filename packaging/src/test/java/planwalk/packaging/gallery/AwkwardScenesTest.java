package planwalk.packaging.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;

/** {@link Gallery} checks every moment. This checks one of each kind, to be quick. */
class AwkwardScenesTest {
  static Stream<Subject> subjects() {
    return Awkward.subjects();
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void noTextOverlapsOrIsClipped(Subject subject) {
    List<Shot> shots = subject.shots();
    assertThat(shots.stream().map(Shot::name)).contains("rewrite:0 SQL", "choose:1", "run:0");
    Kinds kinds = new Kinds();
    Set<String> wordings = new HashSet<>();
    for (Shot shot : shots) {
      if (!wordings.add(shot.wording())) {
        continue;
      }
      Scene small = Screen.SMALL.scene(shot);
      assertThat(Legibility.problems(small)).as("%s, small", shot.name()).isEmpty();
      if (kinds.isNew(small)) {
        assertThat(Legibility.problems(Screen.LARGE.scene(shot)))
            .as("%s, large", shot.name())
            .isEmpty();
      }
    }
  }
}
