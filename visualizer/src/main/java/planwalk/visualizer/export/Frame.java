package planwalk.visualizer.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Function;
import planwalk.executor.error.Span;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.rewrite.Notation;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** One moment to export: a whole slide, with its query, title, picture and narration. */
public final class Frame {
  private final String name;
  private final Exhibit exhibit;
  private final Function<Slide, Scene> withSide;

  private Frame(String name, Exhibit exhibit, Function<Slide, Scene> withSide) {
    this.name = name;
    this.exhibit = exhibit;
    this.withSide = withSide;
  }

  public static Frame of(Timeline timeline, Moment moment) {
    return of(timeline, moment, timeline.exhibit(moment, Notation.TREE));
  }

  /** The moment's slide, with this in the place of its own picture and words. */
  public static Frame of(Timeline timeline, Moment moment, Exhibit exhibit) {
    return new Frame(moment.toString(), exhibit, slide -> slide.scene(timeline, moment));
  }

  public static Frame of(Timeline timeline, Closeup closeup) {
    return new Frame(
        closeup.zoom().toString(), closeup.exhibit(), slide -> slide.scene(timeline, closeup));
  }

  public static Frame of(Comparison comparison, int step) {
    Exhibit exhibit = new Exhibit(comparison.caption(step), comparison.picture(step), Span.NONE);
    return new Frame("compare:" + step, exhibit, slide -> slide.scene(comparison));
  }

  /** Such as {@code run:40}. */
  public String name() {
    return name;
  }

  public Caption caption() {
    return exhibit.caption();
  }

  public String svg(Theme theme, SlideSize size) {
    return new SvgPainter(theme).paint(scene(size), size.scale(), caption().title());
  }

  /** The main picture alone, for a page that has its own words. */
  public String svgOfPicture(Theme theme, double width, double height) {
    return new SvgPainter(theme).paint(exhibit.picture().at(width, height), 1, caption().title());
  }

  public byte[] png(Theme theme, SlideSize size) {
    return PngPainter.paint(scene(size), size.scale(), theme);
  }

  /** The file in one of the {@linkplain Format#isPicture formats of a picture}. */
  public byte[] picture(Format format, Theme theme, SlideSize size) {
    return format == Format.SVG ? svg(theme, size).getBytes(UTF_8) : png(theme, size);
  }

  Scene scene(SlideSize size) {
    return withSide.apply(Slide.narrated(exhibit, size));
  }

  /** The slide down to where its narration would begin. */
  Scene sceneAboveNarration(SlideSize size) {
    return withSide.apply(Slide.silent(exhibit, size));
  }
}
