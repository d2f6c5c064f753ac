package planwalk.visualizer.run.zoom;

import java.util.Locale;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Zoom;

/** The line above every zoomed picture: the three levels, and where in the run it is. */
final class Crumbs {
  /** For a shape that is there only to be clicked. */
  static final Look UNSEEN = new Look(Ink.NONE, Ink.NONE, Ink.NONE, 1);

  private static final double HEIGHT = 34;
  private static final double WIDTH = 78;
  private static final double GAP = 18;
  private static final int STOPS = 50;

  private Crumbs() {}

  /** Draws the line, and returns the room below it. */
  static Rect draw(Sheet sheet, ZoomedRun run, Zoom zoom) {
    Rect rest = sheet.area().row(0, 24);
    for (Zoom.Level level : Zoom.Level.values()) {
      String name = level.name().charAt(0) + level.name().substring(1).toLowerCase(Locale.ROOT);
      Rect place = rest.column(0, WIDTH);
      rest = rest.after(WIDTH + GAP);
      sheet
          .opening(new Zoom(level, zoom.tick(), 0), tip(level))
          .tag(
              "zoom/" + name,
              place,
              name,
              Styles.LABEL,
              level == zoom.level() ? Look.LIT : Look.PLAIN);
      if (level != Zoom.Level.ROWS) {
        sheet.text(
            "zoom/" + name + "/then",
            place.column(WIDTH, GAP),
            "›",
            Styles.BODY,
            Ink.MUTED,
            Align.CENTER);
      }
    }
    if (zoom.level() == Zoom.Level.OVERVIEW) {
      String hint =
          "Click a time"
              + (run.profile.splits().isEmpty() ? "" : " or a partition")
              + " to see its pages";
      sheet.text("zoom/hint", rest, hint, Styles.CAPTION, Ink.MUTED, Align.RIGHT);
    } else {
      whereabouts(sheet, rest, run, zoom);
    }
    return sheet.area().below(HEIGHT);
  }

  private static String tip(Zoom.Level level) {
    return switch (level) {
      case OVERVIEW -> "The whole run at a glance";
      case PAGES -> "Each page that moves at this point of the run";
      case ROWS -> "Every row of this page, and what became of it";
    };
  }

  /** The whole run as a bar, by events, so that it is the same for every run of the plan. */
  private static void whereabouts(Sheet sheet, Rect area, ZoomedRun run, Zoom zoom) {
    long ticks = run.profile.ticks();
    String text = (100 * (zoom.tick() + 1) / ticks) + "% of the run";
    sheet.text(
        "zoom/share", area.after(area.width() - 110), text, Styles.CAPTION, Ink.MUTED, Align.RIGHT);
    Rect bar = area.column(10, area.width() - 125);
    sheet.box("zoom/bar", bar.band(6), Look.ROW, 3);
    double x = bar.x() + bar.width() * (zoom.tick() + 0.5) / ticks;
    sheet.box("zoom/here", new Rect(x - 2, bar.y() + 3, 4, bar.height() - 6), Look.ROW.solid(), 2);
    for (int i = 0; i < STOPS; i++) {
      sheet
          .opening(zoom.at(ticks * i / STOPS), "Go to " + 100 * i / STOPS + "% of the run")
          .box(
              "zoom/stop/" + i,
              bar.column(bar.width() * i / STOPS, bar.width() / STOPS),
              UNSEEN,
              0);
    }
  }

  static Look filled(Ink ink) {
    return new Look(ink, Ink.NONE, Ink.SURFACE, 1);
  }
}
