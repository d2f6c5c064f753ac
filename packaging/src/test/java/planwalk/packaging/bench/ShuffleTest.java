package planwalk.packaging.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShuffleTest {
  @Test
  void everyOrderOfAFromListGetsTheSamePlan() {
    Tpch tpch = Tpch.at(new BigDecimal("0.01"), 1);
    int shuffled = 0;
    for (Workload.Query query : Workload.tpch()) {
      List<String> forms = Shuffle.forms(query.sql());
      shuffled += forms.size() - 1;
      assertThat(Shuffle.plans(tpch, forms)).as(query.name()).isOne();
    }
    assertThat(shuffled).isGreaterThan(30);
  }
}
