package planwalk.packaging.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChoiceQualityTest {
  /** Here one page can be a tenth of a join's cost, so the bar is below the benchmark's own. */
  @Test
  void onTheUniversityTheChosenAlgorithmIsNearlyAlwaysNearTheBest() {
    var trials = new ChoiceQuality(ChoiceQuality.UNIVERSITY).trials();

    assertThat(ChoiceQuality.nearShare(trials)).isGreaterThan(0.9);
  }
}
