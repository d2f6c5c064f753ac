package planwalk.visualizer.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest {
  private static final double WCAG_AA = 4.5;

  @ParameterizedTest
  @EnumSource
  void everyToneCanBeReadOnItsFillAndOnThePage(Theme theme) {
    for (Tone tone : Tone.values()) {
      for (Ink ground : new Ink[] {tone.soft(), Ink.SURFACE, Ink.PANEL, Ink.HIGHLIGHT}) {
        assertThat(theme.contrast(tone.strong(), ground))
            .as("%s on %s", tone, ground)
            .isGreaterThan(WCAG_AA);
      }
    }
  }
}
