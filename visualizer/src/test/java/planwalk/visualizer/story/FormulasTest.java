package planwalk.visualizer.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import planwalk.visualizer.scene.TextStyle;

class FormulasTest {
  private static final String HYBRID = "3 × (195 + 67) + 2 × ⌈(195 + 67) × 2 / 3⌉ + 346";

  @Test
  void aFormulaBreaksBeforeTheLoosestSignThatFits() {
    assertThat(Formulas.lines(HYBRID, TextStyle.CODE, columns(34)))
        .containsExactly("3 × (195 + 67)", "+ 2 × ⌈(195 + 67) × 2 / 3⌉ + 346");
    assertThat(Formulas.lines(HYBRID, TextStyle.CODE, columns(24)))
        .containsExactly("3 × (195 + 67)", "+ 2", "× ⌈(195 + 67) × 2 / 3⌉", "+ 346");
  }

  private static double columns(int count) {
    return TextStyle.CODE.width("0".repeat(count));
  }
}
