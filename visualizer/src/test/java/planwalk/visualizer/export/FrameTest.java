package planwalk.visualizer.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import planwalk.planner.session.Script;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.timeline.Timelines;

class FrameTest {
  @Test
  void theUsersTextStaysTextInSvg() throws Exception {
    Timeline timeline = Timelines.of("university", "SELECT '<b>&amp;\" ]]> \u0001 日本' AS \"<i>\"");

    String svg = Frame.of(timeline, timeline.first()).svg(Theme.LIGHT, SlideSize.DEFAULT);

    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(document.getElementsByTagName("b").getLength()).isZero();
    assertThat(document.getElementsByTagName("i").getLength()).isZero();
    assertThat(document.getDocumentElement().getTextContent()).contains("<b>&amp;\" ]]>   日本");
    assertThat(svg).doesNotContainPattern("href=\"[^#]");
  }

  @Test
  void aSlideHoldsTheQueryTheTitleTheNarrationAndTheCounters() {
    Timeline timeline = Timelines.of("university", Timelines.MARK_JOIN);
    Moment moment = timeline.last();

    String words = String.join("", Frame.of(timeline, moment).scene(SlideSize.DEFAULT).texts());

    assertThat(words)
        .contains(
            Script.split(Timelines.MARK_JOIN).getLast().text(),
            timeline.caption(moment).title(),
            timeline.caption(moment).narration().text(),
            "read so far")
        .doesNotContain("SET join_strategy");
  }

  @ParameterizedTest
  @EnumSource
  void aPngHasTheSizeAndThemeAskedFor(Theme theme) throws Exception {
    Timeline timeline = Timelines.of("university", "SELECT 1");

    byte[] png = Frame.of(timeline, timeline.first()).png(theme, new SlideSize(1500, 1001));

    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(1500, 1001);
    assertThat(image.getRGB(3, 3)).isEqualTo(theme.argb(Ink.BACKDROP));
    assertThat(image.getRGB(1400, 700)).isEqualTo(theme.argb(Ink.SURFACE));
  }

  @Test
  void aSlideTooSmallToReadIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SlideSize(640, 480))
        .withMessageContaining("from 1280x720");
  }
}
