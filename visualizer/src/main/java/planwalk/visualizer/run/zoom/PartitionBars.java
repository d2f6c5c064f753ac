package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.Comparator;
import java.util.List;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.trace.Profile.Partition;
import planwalk.executor.trace.Profile.Split;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.WorkerNames;

/** How full the partitions are: a bar for each, of its build pages and then its probe pages. */
final class PartitionBars {
  private static final double HEADING = 30;
  private static final double LINE = 17;
  private static final double LEAST_BLOCK = 92;
  private static final double MOST_BLOCK = 190;
  private static final double ROOM_WIDTH = 60;
  private static final double LEAST_BAR = 3;

  private PartitionBars() {}

  /** The splits that wrote the most come first. */
  private static List<Split> of(ZoomedRun run) {
    return run.profile.splits().stream()
        .sorted(
            Comparator.comparingLong(
                it -> -it.partitions().stream().mapToLong(PartitionBars::pages).sum()))
        .toList();
  }

  private static long pages(Partition partition) {
    return partition.buildPages() + partition.probePages();
  }

  static void draw(Sheet sheet, ZoomedRun run, Rect panel) {
    List<Split> all = of(run);
    Rect area = panel.inset(Sheet.PADDING, 0).row(HEADING, panel.height() - HEADING - 6);
    int shown = Math.min(all.size(), Excerpt.fit(area.height(), LEAST_BLOCK));
    sheet.panel(
        "partitions",
        panel,
        "PARTITIONS" + (shown < all.size() ? " · " + shown + " OF " + all.size() + " SPLITS" : ""));
    if (shown < all.size()) {
      sheet.wantsTaller((all.size() - shown) * LEAST_BLOCK);
    }
    double pitch = Math.min(MOST_BLOCK, area.height() / shown);
    for (int i = 0; i < shown; i++) {
      split(sheet, run, "partitions/" + i, all.get(i), area.row(i * pitch, pitch - 4));
    }
  }

  private static void split(Sheet sheet, ZoomedRun run, String key, Split split, Rect area) {
    boolean isJoin = run.node(split.node()) instanceof PhysicalPlan.Join;
    String name = run.label(split.node()) + WorkerNames.place(split.task());
    sheet
        .tipped(name + "\n" + run.detail(split.node()))
        .text(
            key,
            area.row(0, LINE).column(0, area.width() - ROOM_WIDTH),
            name,
            Styles.LABEL,
            Ink.TEXT,
            Align.LEFT);
    List<Partition> partitions = split.partitions();
    long most = Math.max(1, partitions.stream().mapToLong(PartitionBars::pages).max().orElse(0));
    Rect foot = area.below(area.height() - LINE);
    double legend = isJoin ? 74 : 0;
    String size = count(split.count(), "partition") + ", ≤ " + count(most, "page");
    if (partitions.size() < split.count()) {
      size = "The first " + number(partitions.size()) + " of " + number(split.count());
    }
    sheet.text(
        key + "/size",
        foot.column(0, foot.width() - legend),
        size,
        Styles.NOTE,
        Ink.MUTED,
        Align.LEFT);
    if (isJoin) {
      Rect words = foot.after(foot.width() - legend);
      sheet.text(key + "/build", words.column(0, 36), "build", Styles.NOTE, Ink.BUILD, Align.RIGHT);
      sheet.text(key + "/probe", words.after(36), "probe", Styles.NOTE, Ink.PROBE, Align.RIGHT);
    }
    Rect plot = area.row(LINE + 3, area.height() - 2 * LINE - 5);
    int each = Math.ceilDiv(partitions.size(), Excerpt.fit(plot.width(), LEAST_BAR));
    int bars = Math.ceilDiv(partitions.size(), each);
    for (int bar = 0; bar < bars; bar++) {
      int number = fullest(partitions, bar * each, each);
      Rect column = plot.column(plot.width() * bar / bars, plot.width() / bars);
      bar(sheet, key + "/bar/" + bar, column, number, partitions.get(number), most, isJoin);
    }
    run.options.bufferPages().ifPresent(frames -> room(sheet, key, plot, frames, most));
  }

  /** Where partitions must share a bar, it shows the fullest. */
  private static int fullest(List<Partition> partitions, int from, int count) {
    int best = from;
    for (int i = from; i < Math.min(partitions.size(), from + count); i++) {
      best = pages(partitions.get(i)) > pages(partitions.get(best)) ? i : best;
    }
    return best;
  }

  private static void bar(
      Sheet sheet,
      String key,
      Rect column,
      int number,
      Partition partition,
      long most,
      boolean isJoin) {
    Rect bar = column.inset(Math.min(4, column.width() / 8), 0);
    String name = "Partition " + number;
    if (partition.kept()) {
      sheet.outline(key, bar, Ink.BUILD);
      if (bar.width() > 34) {
        sheet.text(
            key + "/kept",
            bar.band(LINE).inset(1, 0),
            "kept",
            Styles.NOTE,
            Ink.BUILD,
            Align.CENTER);
      }
      sheet
          .tipped(name + " stayed in memory, and was never written")
          .box(key + "/tip", column, Crumbs.UNSEEN, 0);
      return;
    }
    double build = bar.height() * partition.buildPages() / most;
    double probe = bar.height() * partition.probePages() / most;
    sheet.box(
        key, bar.below(bar.height() - build), Crumbs.filled(isJoin ? Ink.BUILD : Ink.MUTED), 0);
    sheet.box(
        key + "/probe", bar.row(bar.height() - build - probe, probe), Crumbs.filled(Ink.PROBE), 0);
    String tip =
        isJoin
            ? "%s: %s and %s"
                .formatted(
                    name,
                    count(partition.buildPages(), "build page"),
                    count(partition.probePages(), "probe page"))
            : name + ": " + count(partition.buildPages(), "page");
    Sheet pen =
        partition.tick() < 0 ? sheet.tipped(tip) : sheet.opening(Zoom.pages(partition.tick()), tip);
    pen.box(key + "/tip", column, Crumbs.UNSEEN, 0);
  }

  /** A side that stands above this line cannot be held whole. */
  private static void room(Sheet sheet, String key, Rect plot, int frames, long most) {
    int held = frames - RunOptions.INPUT_AND_OUTPUT_FRAMES;
    if (held < most) {
      double y = plot.bottom() - plot.height() * held / most;
      Sheet pen =
          sheet.tipped(
              "Up to the dashed line, B − 2 = "
                  + count(held, "page")
                  + ", the rows to hold fit in memory");
      Rect legend = plot.row(-LINE - 3, LINE).after(plot.width() - ROOM_WIDTH + 4);
      pen.dashes(
          key + "/room/key", Ink.TEXT, List.of(legend.leftMiddle(), legend.after(20).leftMiddle()));
      pen.text(key + "/room/name", legend.after(22), "B − 2", Styles.NOTE, Ink.MUTED, Align.RIGHT);
      pen.dashes(
          key + "/room", Ink.TEXT, List.of(new Point(plot.x(), y), new Point(plot.right(), y)));
    }
  }
}
