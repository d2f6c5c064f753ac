package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.number;

import java.util.Comparator;
import java.util.List;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Task;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.WorkerNames;

/**
 * A dozen events from left to right, each a tile in its operator's lane, and under them a sample of
 * the page in focus. Lanes are in the order of the plan, so a page climbs as it is handed on.
 */
final class PagesPicture {
  static final int EVENTS = 12;

  private static final double LABEL_WIDTH = 168;
  private static final double MOST_LANE = 50;
  private static final double TWO_LINES = 38;
  private static final double NUMBERS = 22;
  private static final double LEAST_SAMPLE = 140;

  private record Lane(int node, Task task) {
    static Lane of(ReplayedEvent it) {
      return new Lane(it.event().node(), it.detail().entry().task());
    }
  }

  private PagesPicture() {}

  static Scene draw(List<ReplayedEvent> events, ReplayedEvent focus, double width, double height) {
    ZoomedRun run = focus.run();
    var sheet = new Sheet(width, height);
    Rect room = Crumbs.draw(sheet, run, Zoom.pages(focus.tick()));
    List<Lane> lanes =
        events.stream()
            .map(Lane::of)
            .distinct()
            .sorted(Comparator.comparing(Lane::node, run.planOrder()))
            .toList();
    double pitch = pitch(room.height() - NUMBERS - 12, lanes.size());
    Rect panel = room.row(0, lanes.size() * pitch + NUMBERS + 12);
    sheet.panel("pages", panel, "");
    Rect inside = panel.inset(10, 6);
    for (int i = 0; i < lanes.size(); i++) {
      lane(sheet, run, lanes.get(i), inside.row(i * pitch, pitch), i % 2 == 0);
    }
    double across = (inside.width() - LABEL_WIDTH) / EVENTS;
    Rect before = null;
    for (int i = 0; i < events.size(); i++) {
      ReplayedEvent each = events.get(i);
      Rect column = inside.column(LABEL_WIDTH + i * across, across);
      Rect tile = column.row(lanes.indexOf(Lane.of(each)) * pitch, pitch).inset(3, 3);
      if (before != null && handsOn(events.get(i - 1), each)) {
        sheet.turn(
            "pages/way/" + each.tick(),
            before.topMiddle(),
            tile.leftMiddle(),
            before.centerX(),
            Ink.LINE);
      }
      tile(sheet, each, tile, each.tick() == focus.tick());
      before = tile;
    }
    String range =
        "events "
            + number(events.getFirst().tick() + 1)
            + " to "
            + number(events.getLast().tick() + 1);
    Rect foot = inside.below(inside.height() - NUMBERS + 4).after(LABEL_WIDTH);
    sheet.text(
        "pages/range",
        foot,
        range + ", in order, each with its number of rows",
        Styles.NOTE,
        Ink.MUTED,
        Align.CENTER);
    sample(sheet, focus, room.below(panel.height() + 6));
    return sheet.scene();
  }

  /** Lanes shrink to leave room for the sample, but not if their tiles would lose a line. */
  private static double pitch(double room, int lanes) {
    double beside = (room - LEAST_SAMPLE - 6) / lanes;
    return Math.min(MOST_LANE, beside >= TWO_LINES ? beside : room / lanes);
  }

  private static boolean handsOn(ReplayedEvent one, ReplayedEvent next) {
    return one.event() instanceof Event.Produced
        && one.run().feeds(one.event().node(), next.event().node())
        && one.detail().entry().task().equals(next.detail().entry().task())
        && Deeds.of(next).count() > 0;
  }

  private static void lane(Sheet sheet, ZoomedRun run, Lane lane, Rect line, boolean shaded) {
    String key = "pages/lane/" + lane.node + "/" + lane.task.worker() + "/" + lane.task.fragment();
    if (shaded) {
      sheet.box(key + "/ground", line, Look.ROW, 4);
    }
    String worker = lane.task.onWorker() ? "W" + lane.task.worker() + " " : "";
    sheet
        .tipped(run.label(lane.node) + WorkerNames.place(lane.task) + "\n" + run.detail(lane.node))
        .text(
            key,
            line.column(6, LABEL_WIDTH - 10),
            worker + run.label(lane.node),
            Styles.CAPTION,
            Ink.TEXT,
            Align.LEFT);
  }

  private static void tile(Sheet sheet, ReplayedEvent each, Rect area, boolean inFocus) {
    Deed deed = Deeds.of(each);
    String key = "pages/" + each.tick();
    Look look = deed.count() == 0 ? Look.PLAIN : Look.of(deed.tone());
    Look state = inFocus ? look.solid() : look;
    Zoom target = inFocus || deed.count() > 0 ? Zoom.rows(each.tick(), 0) : Zoom.pages(each.tick());
    Sheet pen = sheet.opening(target, deed.sentence().text());
    pen.box(key, area, state, 4);
    boolean counted = deed.count() > 0 && area.height() >= TWO_LINES - 6;
    Rect words = area.inset(1, 0).band(counted ? 30 : 15);
    pen.text(key + "/verb", words.row(0, 15), deed.verb(), Styles.NOTE, state.ink(), Align.CENTER);
    if (counted) {
      pen.text(
          key + "/rows",
          words.below(15),
          Numbers.brief(deed.count()),
          Styles.SMALL_CODE,
          state.ink(),
          Align.CENTER);
    }
  }

  private static void sample(Sheet sheet, ReplayedEvent focus, Rect area) {
    Deed deed = Deeds.of(focus);
    if (deed.rows().isEmpty() || area.height() < LEAST_SAMPLE - 1) {
      return;
    }
    String caption = deed.rows().size() < deed.count() ? "A sample of its rows" : "Its rows";
    var table =
        new GridPicture(
            sheet,
            RowsPicture.grid(caption, focus, deed, 0, deed.rows().size(), false),
            area.height());
    Rect frame =
        table.draw(
            "pages/sample",
            null,
            area.column(0, Math.min(area.width(), Math.max(420, table.width()))),
            Look.ROW);
    sheet
        .opening(Zoom.rows(focus.tick(), 0), "Zoom in to all its rows")
        .box("pages/sample/open", frame, Crumbs.UNSEEN, 0);
  }
}
