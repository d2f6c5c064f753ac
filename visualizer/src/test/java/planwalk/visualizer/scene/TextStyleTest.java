package planwalk.visualizer.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextStyleTest {
  /** Every glyph of JetBrains Mono is 0.6 em wide. */
  private static final TextStyle SIX_WIDE = new TextStyle(Face.MONO, 10);

  @Test
  void measuresWithTheBundledFont() {
    assertThat(SIX_WIDE.width("⌈6 / 3⌉ × 8")).isCloseTo(66, within(0.01));
  }

  @ParameterizedTest
  @EnumSource(Face.class)
  void everyFaceHasTheSignsThatPlanwalkWrites(Face face) throws IOException, FontFormatException {
    try (InputStream file = face.open()) {
      assertThat(
              Font.createFont(Font.TRUETYPE_FONT, file)
                  .canDisplayUpTo("⋈⋉⟕⟖⟗▷≡≠≈≤∩∪⌈⌉×−·•…→←↵✓✗γλμπστω"))
          .isEqualTo(-1);
    }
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
