package planwalk.visualizer.export;

import planwalk.executor.error.Span;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Closeup;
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
    return blank(exhibit, size).scene(timeline, moment);
  }

  public static String svg(Timeline timeline, Closeup closeup, Theme theme, SlideSize size) {
    return new SvgPainter(theme)
        .paint(slide(timeline, closeup, size), size.scale(), closeup.exhibit().caption().title());
  }

  public static byte[] png(Timeline timeline, Closeup closeup, Theme theme, SlideSize size) {
    return PngPainter.paint(slide(timeline, closeup, size), size.scale(), theme);
  }

  static Scene slide(Timeline timeline, Closeup closeup, SlideSize size) {
    return blank(closeup.exhibit(), size).scene(timeline, closeup);
  }

  public static String svg(Comparison comparison, int step, Theme theme, SlideSize size) {
    return new SvgPainter(theme)
        .paint(slide(comparison, step, size), size.scale(), comparison.caption(step).title());
  }

  public static byte[] png(Comparison comparison, int step, Theme theme, SlideSize size) {
    return PngPainter.paint(slide(comparison, step, size), size.scale(), theme);
  }

  static Scene slide(Comparison comparison, int step, SlideSize size) {
    Exhibit exhibit = new Exhibit(comparison.caption(step), comparison.picture(step), Span.NONE);
    return blank(exhibit, size).scene(comparison);
  }

  private static Slide blank(Exhibit exhibit, SlideSize size) {
    return new Slide(exhibit, size.width() / size.scale(), size.height() / size.scale());
  }
}
