package planwalk.executor.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AveragesTest {
  @Test
  void givesTheDigitsAndTheScaleOfADecimalDivision() {
    Random random = new Random(1);
    for (int i = 0; i < 30_000; i++) {
      long sum = i == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
      long count = 1 + (random.nextLong() >>> random.nextInt(30, 64));
      int scale = random.nextInt(random.nextBoolean() ? 4 : 20);
      assertThat(Averages.of(sum, scale, count))
          .isEqualTo(Decimals.divide(BigDecimal.valueOf(sum, scale), BigDecimal.valueOf(count)));
    }
  }
}
