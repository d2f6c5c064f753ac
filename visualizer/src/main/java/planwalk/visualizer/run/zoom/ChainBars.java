package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.Comparator;
import java.util.List;
import planwalk.executor.trace.Profile.Chains;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.story.Numbers;

/** Each hash join's build rows as one bar, parted by the length of the chain that a row is in. */
final class ChainBars {
  /** How much of the height the panel may take under the partitions. */
  static final double MOST_SHARE = 0.42;

  private static final double HEADING = 30;
  private static final double PITCH = 42;
  private static final double FOOT = 6;
  private static final double LONGEST_WIDTH = 84;

  private ChainBars() {}

  /** The joins that chained any row, with the most rows first. */
  static List<Chains> of(ZoomedRun run) {
    return run.profile.chains().stream()
        .filter(chains -> chains.longest() > 0)
        .sorted(Comparator.comparingLong(chains -> -chains.rows()))
        .toList();
  }

  static double height(ZoomedRun run) {
    return HEADING + of(run).size() * PITCH + FOOT;
  }

  static void draw(Sheet sheet, ZoomedRun run, Rect panel) {
    List<Chains> all = of(run);
    Rect area = panel.inset(Sheet.PADDING, 0).row(HEADING, panel.height() - HEADING - FOOT);
    int shown = Math.min(all.size(), Excerpt.fit(area.height(), PITCH));
    String heading = "ROWS BY CHAIN LENGTH";
    sheet.panel(
        "chains", panel, heading + (shown < all.size() ? " · " + shown + " OF " + all.size() : ""));
    if (shown < all.size()) {
      sheet.wantsTaller((all.size() - shown) * PITCH / MOST_SHARE);
    }
    for (int i = 0; i < shown; i++) {
      join(sheet, run, all.get(i), area.row(i * PITCH, PITCH));
    }
  }

  private static void join(Sheet sheet, ZoomedRun run, Chains chains, Rect area) {
    String key = "chains/" + chains.node();
    long seen = chains.rowsByLength().stream().mapToLong(Long::longValue).sum();
    String basis = basis(chains, seen);
    Rect line = area.row(0, 17);
    sheet
        .tipped(run.about(chains.node()))
        .text(
            key,
            line.column(0, line.width() - LONGEST_WIDTH),
            run.label(chains.node()),
            Styles.LABEL,
            Ink.TEXT,
            Align.LEFT);
    boolean isSample = seen < chains.rows() || chains.tables() < chains.tablesBuilt();
    sheet
        .tipped("The longest chain. " + basis)
        .text(
            key + "/longest",
            line.after(line.width() - LONGEST_WIDTH),
            "max " + (isSample ? "≥ " : "") + Numbers.brief(chains.longest()),
            Styles.NOTE,
            Ink.MUTED,
            Align.RIGHT);
    Rect bar = area.row(18, 19);
    double x = 0;
    for (int band = 0; band < chains.rowsByLength().size(); band++) {
      long rows = chains.rowsByLength().get(band);
      if (rows == 0) {
        continue;
      }
      Rect part = bar.column(x, bar.width() * rows / seen);
      String lengths = lengths(band);
      Sheet pen =
          sheet.tipped(
              "%.0f%% of the rows are in a chain of %s. %s"
                  .formatted(100.0 * rows / seen, lengths, basis));
      boolean fits = Sheet.width(lengths, Styles.SMALL_CODE) + 10 <= part.width();
      pen.box(key + "/" + band, part, Look.BUILD, 2);
      pen.text(
          key + "/" + band + "/text",
          part,
          fits ? lengths : "",
          Styles.SMALL_CODE,
          Ink.BUILD,
          Align.CENTER);
      x += part.width();
    }
  }

  private static String lengths(int band) {
    long most = 1L << band;
    return band < 2 ? number(most) : number(most / 2 + 1) + "–" + number(most);
  }

  private static String basis(Chains chains, long seen) {
    String tables =
        chains.tables() < chains.tablesBuilt()
            ? "the first "
                + number(chains.tables())
                + " of "
                + count(chains.tablesBuilt(), "hash table")
            : count(chains.tables(), "hash table");
    return "From %s of the %s in %s.".formatted(number(seen), count(chains.rows(), "row"), tables);
  }
}
