package planwalk.visualizer.export;

import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** A moment as a file: a whole slide, with its query, title, picture and narration. */
public final class Exports {
  private Exports() {}

  public static String svg(Timeline timeline, Moment moment, Theme theme, SlideSize size) {
    return svg(timeline, moment, timeline.exhibit(moment, Notation.TREE), theme, size);
  }

  /** The moment's slide, with this in the place of its own picture and words. */
  public static String svg(
      Timeline timeline, Moment moment, Exhibit exhibit, Theme theme, SlideSize size) {
    Scene slide = slide(timeline, moment, exhibit, size);
    return new SvgPainter(theme).paint(slide, size.scale(), exhibit.caption().title());
  }

  public static byte[] png(Timeline timeline, Moment moment, Theme theme, SlideSize size) {
    return png(timeline, moment, timeline.exhibit(moment, Notation.TREE), theme, size);
  }

  /** The moment's slide, with this in the place of its own picture and words. */
  public static byte[] png(
      Timeline timeline, Moment moment, Exhibit exhibit, Theme theme, SlideSize size) {
    return PngPainter.paint(slide(timeline, moment, exhibit, size), size.scale(), theme);
  }

  static Scene slide(Timeline timeline, Moment moment, Exhibit exhibit, SlideSize size) {
    double scale = size.scale();
    return new Slide(timeline, moment, exhibit, size.width() / scale, size.height() / scale)
        .scene();
  }
}
