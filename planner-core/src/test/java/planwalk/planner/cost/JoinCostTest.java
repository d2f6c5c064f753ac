package planwalk.planner.cost;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planwalk.executor.plan.HashInput;
import planwalk.executor.plan.Side;
import planwalk.planner.cost.HashCost.Splitting;

/** The formulas, against worked examples from database courses. */
class JoinCostTest {
  private static final int ROWS_PER_PAGE = 50;

  @ParameterizedTest(name = "{0} with M={1}, N={2}, B={3}")
  @CsvSource({
    "simple, 50, 100, 3, 250050",
    "block, 1000, 500, 3, 501000",
    "block, 1000, 500, 102, 6000",
    "block, 500, 1000, 102, 5500",
    "block, 1000, 500, 100, 6500",
    "block, 2000, 300, 50, 14600",
    "block, 50, 100, 20, 350",
    "unclustered, 50, 100, 3, 15050",
    "clustered, 50, 100, 3, 7550",
    "merge, 1000, 500, 35, 7500",
    "merge, 1000, 500, 300, 7500",
    "merge, 50, 100, 20, 750",
    "refined, 1000, 500, 100, 4500",
    "refined, 1000, 500, 35, 7500",
    "refined, 50, 100, 20, 450",
    "grace, 500, 1000, 600, 4500",
    "grace, 300, 2000, 50, 6900",
    "grace, 2000, 300, 20, 6900",
    "grace, 50, 100, 8, 750",
    "hybrid, 500, 1000, 502, 1500",
    "hybrid, 500, 1000, 300, 3000",
    "sort, 0, 108, 4, 756",
    "sort, 0, 1960, 8, 13720"
  })
  void pageIoIsTheTextbooks(String algorithm, int m, int n, int b, int expected) {
    Input held = table(m);
    Input streamed = table(n);
    HashInput built = new HashInput(held.rows(), 1, true, ROWS_PER_PAGE);
    HashInput smaller = built.withRows(Math.min(held.rows(), streamed.rows()));
    OperatorCost cost =
        switch (algorithm) {
          case "simple" -> new LoopCost(held, streamed, true, false);
          case "block" -> new LoopCost(held, streamed, false, false);
          case "unclustered" -> new IndexCost(held, streamed, fourMatches(false));
          case "clustered" -> new IndexCost(held, streamed, fourMatches(true));
          case "merge" -> new MergeCost(held, streamed, Side.LEFT, false, false, false);
          case "refined" -> new MergeCost(held, streamed, Side.LEFT, false, false, true);
          case "grace" -> new HashCost(held, streamed, Side.LEFT, Splitting.GRACE, built, smaller);
          case "hybrid" ->
              new HashCost(held, streamed, Side.LEFT, Splitting.HYBRID, built, smaller);
          default -> new SortCost(streamed);
        };
    assertThat(cost.pageIo(new Memory(b, true)).value()).isEqualTo(expected);
  }

  @Test
  void aFormulaIsShownInSymbolsAndInNumbers() {
    Formula cost = new LoopCost(table(6), table(8), false, false).pageIo(new Memory(5, true));
    assertThat(cost.symbols()).isEqualTo("M + ⌈M / (B − 2)⌉ × N");
    assertThat(cost.numbers()).isEqualTo("6 + ⌈6 / 3⌉ × 8");
  }

  @Test
  void aSortAlsoGivesItsCostWithTheResultWritten() {
    assertThat(new SortCost(table(108)).withResultWritten(new Memory(5, true)).numbers())
        .isEqualTo("2 × 108 × 4");
  }

  private static IndexCost.Lookup fourMatches(boolean clustered) {
    return new IndexCost.Lookup("i", 2, 100, clustered, 1, 4, 20);
  }

  private static Input table(int pages) {
    return new Input(pages * (double) ROWS_PER_PAGE, pages, 0, true);
  }
}
