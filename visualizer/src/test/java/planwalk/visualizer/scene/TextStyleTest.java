package planwalk.visualizer.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TextStyleTest {
  /** Every glyph of JetBrains Mono is 0.6 em wide. */
  private static final TextStyle SIX_WIDE = new TextStyle(Face.MONO, 10);

  @Test
  void measuresWithTheBundledFont() {
    assertThat(SIX_WIDE.width("⌈6 / 3⌉ × 8")).isCloseTo(66, within(0.01));
  }

  @Test
  void cutsOnlyWhatDoesNotFit() {
    assertThat(SIX_WIDE.fit("student", 42)).isEqualTo("student");
    assertThat(SIX_WIDE.fit("student", 41)).isEqualTo("stude…");
    assertThat(SIX_WIDE.fit("student", 5)).isEmpty();
  }

  @Test
  void neverCutsACharacterInHalf() {
    for (int room = 0; room < 60; room++) {
      String cut = SIX_WIDE.fit("😀😀😀😀😀", room);
      assertThat(Text.printable(cut)).isEqualTo(cut);
    }
  }

  @Test
  void wrapsAtSpacesAndCutsTheLastLine() {
    assertThat(SIX_WIDE.wrap("a = 1 AND b = 2 AND c = 3", 60, 2))
        .containsExactly("a = 1 AND", "b = 2 AND…");
  }
}
