package planwalk.visualizer.choose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class AxisTest {
  @Test
  void ticksAreRound() {
    assertThat(Axis.covering(14, 70, 5).ticks()).containsExactly(0.0, 20.0, 40.0, 60.0, 80.0);
    assertThat(Axis.covering(30, 9000, 5).ticks()).containsExactly(10.0, 100.0, 1000.0, 10000.0);
    assertThat(Axis.covering(0, 0, 5).ticks()).containsExactly(0.0, 1.0);
  }

  @Test
  void everyCostLiesOnTheAxis() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      double least = Math.floor(Math.pow(10, random.nextDouble(-1, 9)));
      double most = least + Math.floor(Math.pow(10, random.nextDouble(-1, 18)));
      int steps = random.nextInt(2, 6);

      Axis axis = Axis.covering(least, most, steps);

      assertThat(axis.ticks()).as("%s to %s", least, most).hasSizeBetween(2, steps + 1);
      assertThat(axis.share(least)).isBetween(0.0, 1.0);
      assertThat(axis.share(most)).isBetween(0.0, 1.0);
    }
  }
}
