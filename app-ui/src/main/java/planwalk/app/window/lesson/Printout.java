package planwalk.app.window.lesson;

import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.classroom.Worksheet;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.stage.Showing;
import planwalk.visualizer.export.Frame;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.timeline.Timeline;

/** A worksheet with a picture of each moment that its lesson shows. It needs no display. */
public final class Printout {
  // About the picture's size in the smallest window, so that it stays legible across a page.
  private static final int WIDTH = 920;
  private static final int HEIGHT = 500;

  private Printout() {}

  public static String html(Lesson lesson, boolean withKey, Cancellation cancellation) {
    return Worksheet.html(lesson, withKey, it -> figure(it, cancellation), cancellation);
  }

  private static Worksheet.Figure figure(Showing showing, Cancellation cancellation) {
    Timeline timeline =
        Spots.timelineOf(showing.spot(), Timeline.of(showing.staged().walk(), cancellation));
    Frame frame = Frame.of(timeline, Spots.momentOf(showing.spot(), timeline));
    return new Worksheet.Figure(
        frame.svgOfPicture(Theme.LIGHT, WIDTH, HEIGHT), frame.caption().narration().text());
  }
}
