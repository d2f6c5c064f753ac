package planwalk.planner.choose;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.executor.plan.JoinAlgorithm.BLOCK_NESTED_LOOP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.plan.JoinAlgorithm;

/** The formulas, against worked examples from database courses. */
class JoinCostTest {
  @ParameterizedTest(name = "{0} with M={1}, N={2}, B={3}")
  @CsvSource({
    "BLOCK_NESTED_LOOP, 1000, 500, 3, 501000",
    "BLOCK_NESTED_LOOP, 500, 1000, 3, 500500",
    "BLOCK_NESTED_LOOP, 1000, 500, 102, 6000",
    "BLOCK_NESTED_LOOP, 500, 1000, 102, 5500",
    "BLOCK_NESTED_LOOP, 1000, 500, 100, 6500",
    "BLOCK_NESTED_LOOP, 2000, 300, 50, 14600",
    "BLOCK_NESTED_LOOP, 300, 2000, 50, 14300",
    "BLOCK_NESTED_LOOP, 50, 100, 20, 350",
    "HASH, 500, 1000, 502, 1500",
    "HASH, 500, 1000, 501, 4500",
    "HASH, 300, 2000, 50, 6900",
    "HASH, 50, 100, 20, 450",
    "HASH, 50, 100, 8, 750"
  })
  void pageIoIsTheTextbooks(JoinAlgorithm algorithm, int m, int n, int b, int expected) {
    assertThat(new JoinCost(algorithm, table(m), table(n), b).pageIo().value()).isEqualTo(expected);
  }

  @Test
  void aFormulaIsShownInSymbolsAndInNumbers() {
    Formula cost = new JoinCost(BLOCK_NESTED_LOOP, table(6), table(8), 5).pageIo();
    assertThat(cost.symbols()).isEqualTo("M + ⌈M / (B − 2)⌉ × N");
    assertThat(cost.numbers()).isEqualTo("6 + ⌈6 / 3⌉ × 8");
  }

  @Test
  void aComputedInnerSideIsWrittenOutOnlyForASecondBlock() {
    JoinCost cost = new JoinCost(BLOCK_NESTED_LOOP, table(6), new JoinCost.Input(24, 8, false), 5);
    assertThat(cost.pageIo().value()).isEqualTo(6 + 8 + 8 + 2 * 8);
    assertThat(cost.withFrames(8).pageIo().value()).isEqualTo(6 + 8);
  }

  private static JoinCost.Input table(int pages) {
    return new JoinCost.Input(pages * 3.0, pages, true);
  }
}
