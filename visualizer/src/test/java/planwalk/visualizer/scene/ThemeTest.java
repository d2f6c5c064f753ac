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
        double a = luminance(theme.argb(tone.strong())) + 0.05;
        double b = luminance(theme.argb(ground)) + 0.05;
        assertThat(Math.max(a / b, b / a)).as("%s on %s", tone, ground).isGreaterThan(WCAG_AA);
      }
    }
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double value = (channel & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }
}
