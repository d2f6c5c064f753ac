package planwalk.visualizer.export;

import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** A moment as a file: a whole slide, with its query, title, picture and narration. */
public final class Exports {
  private Exports() {}

  public static String svg(Timeline timeline, Moment moment, Theme theme, SlideSize size) {
    String title = timeline.caption(moment).title();
    return new SvgPainter(theme).paint(slide(timeline, moment, size), size.scale(), title);
  }

  public static byte[] png(Timeline timeline, Moment moment, Theme theme, SlideSize size) {
    return PngPainter.paint(slide(timeline, moment, size), size.scale(), theme);
  }

  static Scene slide(Timeline timeline, Moment moment, SlideSize size) {
    return new Slide(timeline, moment, size.width() / size.scale(), size.height() / size.scale())
        .scene();
  }
}
