package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import planwalk.executor.trace.Profile;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Numbers;

/**
 * A whole run. At the left, on one axis of time, are the pages that moved and the operators that
 * worked. At the right are its partitions and chains, if it had any.
 */
final class OverviewPicture {
  private static final int COLUMNS = 60;
  private static final double HEADING = 32;
  private static final double GAP = 10;
  private static final double TOTAL_WIDTH = 58;
  private static final double LEAST_LABEL = 120;
  private static final double AXIS_HEIGHT = 22;
  private static final double LEAST_LANE = 17;
  private static final double MOST_LANE = 34;

  private final Sheet sheet;
  private final ZoomedRun run;
  private final Profile.Mark end;
  private double labelWidth;

  private OverviewPicture(Sheet sheet, ZoomedRun run) {
    this.sheet = sheet;
    this.run = run;
    this.end = run.profile.marks().getLast();
  }

  /** The cursor is the tick that the keys would zoom into. */
  static Scene draw(ZoomedRun run, OptionalLong cursor, double width, double height) {
    var sheet = new Sheet(width, height);
    Rect room = Crumbs.draw(sheet, run, Zoom.overview(cursor.orElse(0)));
    boolean hasSide = !run.profile.splits().isEmpty() || !ChainBars.of(run).isEmpty();
    double across = hasSide ? Math.floor(room.width() * 0.64) : room.width();
    new OverviewPicture(sheet, run).time(room.column(0, across), cursor);
    if (hasSide) {
      side(sheet, run, room.after(across + GAP));
    }
    return sheet.scene();
  }

  private static void side(Sheet sheet, ZoomedRun run, Rect area) {
    if (run.profile.splits().isEmpty()) {
      ChainBars.draw(sheet, run, area);
    } else if (ChainBars.of(run).isEmpty()) {
      PartitionBars.draw(sheet, run, area);
    } else {
      double chains = Math.min(ChainBars.height(run), area.height() * ChainBars.MOST_SHARE);
      PartitionBars.draw(sheet, run, area.row(0, area.height() - chains - GAP));
      ChainBars.draw(sheet, run, area.below(area.height() - chains));
    }
  }

  private void time(Rect area, OptionalLong cursor) {
    double widest =
        run.profile.nodes().stream()
            .mapToDouble(id -> Sheet.width(run.label(id), Styles.CAPTION))
            .max()
            .orElse(0);
    labelWidth = Math.min(Math.max(widest + 12, LEAST_LABEL), area.width() * 0.36);
    double wanted = HEADING + run.profile.nodes().size() * MOST_LANE + AXIS_HEIGHT + GAP;
    Rect top = area.row(0, Math.clamp(area.height() - wanted, 104, 190));
    Rect rest = area.below(top.height() + GAP);
    sheet.panel("overview/pages", top, "PAGES OVER TIME");
    sheet.panel("overview/time", rest, "TIME IN EACH OPERATOR");
    Rect pages = top.inset(Sheet.PADDING, 0).row(HEADING, top.height() - HEADING - GAP);
    Rect lanes = rest.inset(Sheet.PADDING, 0).row(HEADING, rest.height() - HEADING - AXIS_HEIGHT);
    pages(pages);
    lanes(lanes);
    axis(plot(lanes).row(lanes.height() + 2, AXIS_HEIGHT - 6));
    for (Rect plot : List.of(plot(pages), plot(lanes))) {
      String key = "overview/" + (plot.y() < rest.y() ? "upper" : "lower");
      cursor.ifPresent(tick -> cursor(key + "/cursor", plot, tick));
      openings(key, plot);
    }
  }

  private Rect plot(Rect line) {
    return line.column(labelWidth, line.width() - labelWidth - TOTAL_WIDTH);
  }

  private void pages(Rect area) {
    double[] reads = run.axis.rises(Profile.Mark::pageReads, COLUMNS);
    double[] writes = run.axis.rises(Profile.Mark::pageWrites, COLUMNS);
    double half = area.height() / 2;
    // Each has a scale of its own, as a scan reads far faster than a spill can write.
    lane(
        "overview/read",
        area.row(0, half),
        "Read",
        "Pages read, of tables and of spill files",
        Numbers.brief(end.pageReads()),
        reads,
        most(reads),
        Ink.LINE);
    lane(
        "overview/written",
        area.below(half),
        "Written",
        "Pages written to spill files",
        Numbers.brief(end.pageWrites()),
        writes,
        most(writes),
        Ink.TEXT);
  }

  private static double most(double[] values) {
    return Arrays.stream(values).max().orElse(0);
  }

  /** Operators that took the least time give way, and share the last lane. */
  private void lanes(Rect area) {
    List<Integer> all =
        run.profile.nodes().stream()
            .sorted(Comparator.comparingLong((Integer id) -> -run.nanos(end, id)))
            .toList();
    int room = Excerpt.fit(area.height(), LEAST_LANE);
    int own = all.size() <= room ? all.size() : room - 1;
    double pitch = Math.min(MOST_LANE, area.height() / Math.max(1, Math.min(all.size(), room)));
    List<Integer> shown = all.stream().limit(own).sorted(run.planOrder()).toList();
    for (int i = 0; i < own; i++) {
      int id = shown.get(i);
      timeLane(
          "overview/node/" + id,
          area.row(i * pitch, pitch),
          run.label(id),
          run.about(id),
          List.of(id));
    }
    List<Integer> others = all.subList(own, all.size());
    if (!others.isEmpty()) {
      sheet.wantsTaller(others.size() * LEAST_LANE);
      String label = count(others.size(), "other operator");
      timeLane("overview/others", area.row(own * pitch, pitch), label, label, others);
    }
  }

  private void timeLane(String key, Rect line, String label, String tip, List<Integer> ids) {
    int[] indexes = ids.stream().mapToInt(run.profile.nodes()::indexOf).toArray();
    double[] busy =
        run.axis.rises(
            mark -> Arrays.stream(indexes).mapToLong(mark.nanosByNode()::get).sum(), COLUMNS);
    String total = TimeAxis.duration(Arrays.stream(busy).sum());
    lane(key, line, label, tip, total, busy, (double) run.axis.total() / COLUMNS, Ink.MUTED);
  }

  private void lane(
      String key,
      Rect line,
      String label,
      String tip,
      String total,
      double[] values,
      double full,
      Ink ink) {
    sheet
        .tipped(tip)
        .text(key, line.column(0, labelWidth - 8), label, Styles.CAPTION, Ink.TEXT, Align.LEFT);
    sheet.text(
        key + "/total",
        line.after(line.width() - TOTAL_WIDTH + 4),
        total,
        Styles.SMALL_CODE,
        Ink.TEXT,
        Align.RIGHT);
    Rect plot = plot(line).inset(0, 1.5);
    sheet.box(key + "/ground", plot, Crumbs.filled(Ink.SHADE), 0);
    double width = plot.width() / COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
      double height = full <= 0 ? 0 : plot.height() * Math.min(1, values[i] / full);
      if (height >= 0.25) {
        Rect bar = plot.column(i * width, width).below(plot.height() - Math.max(1, height));
        sheet.box(key + "/" + i, bar.inset(0.25, 0), Crumbs.filled(ink), 0);
      }
    }
  }

  private void axis(Rect line) {
    Rect third = line.column(0, line.width() / 3);
    long total = run.axis.total();
    sheet.text("overview/start", third, "0", Styles.NOTE, Ink.MUTED, Align.LEFT);
    sheet.text(
        "overview/middle",
        line.inset(third.width(), 0),
        TimeAxis.duration(total / 2.0),
        Styles.NOTE,
        Ink.MUTED,
        Align.CENTER);
    sheet.text(
        "overview/end",
        line.after(2 * third.width()),
        TimeAxis.duration((double) total),
        Styles.NOTE,
        Ink.MUTED,
        Align.RIGHT);
  }

  private void cursor(String key, Rect plot, long tick) {
    double x = run.axis.shareAt(tick) * plot.width();
    sheet.box(key, plot.column(x - 1.5, 3), Crumbs.filled(Ink.HIGHLIGHT_BORDER), 1);
  }

  private void openings(String key, Rect plot) {
    for (int i = 0; i < COLUMNS; i++) {
      double share = (i + 0.5) / COLUMNS;
      long tick = run.axis.tickAt(share);
      String tip =
          "Zoom in at %s: event %s"
              .formatted(TimeAxis.duration(share * run.axis.total()), number(tick + 1));
      Rect column = plot.column(plot.width() * i / COLUMNS, plot.width() / COLUMNS);
      sheet.opening(Zoom.pages(tick), tip).box(key + "/" + i, column, Crumbs.UNSEEN, 0);
    }
  }
}
