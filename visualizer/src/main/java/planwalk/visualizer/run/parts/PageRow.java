package planwalk.visualizer.run.parts;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.story.Numbers;

/**
 * Draws pages in a line, each with its keys, or with its row count if the keys would not fit.
 *
 * @param places the keys on a page, or none if pages are too long for that
 */
public record PageRow(Sheet sheet, int places, double pageWidth) {
  private static final double GAP = 6;
  private static final double PADDING = 3;
  private static final double COUNTED_WIDTH = 84;
  private static final double NOTE_WIDTH = 26;

  /** Sizes pages so that these all look alike, and one fits in this width. */
  public static PageRow of(Sheet sheet, List<Chips> pages, int rowsPerPage, double widest) {
    double chip = Math.max(26, RowStrip.keyWidth(pages));
    double width = rowsPerPage * (chip + PADDING) + PADDING;
    boolean legible = width <= widest && pages.stream().allMatch(page -> page.hidden() == 0);
    return legible ? new PageRow(sheet, rowsPerPage, width) : new PageRow(sheet, 0, COUNTED_WIDTH);
  }

  /** How many lines of this width a file would fill. */
  public int lines(Disk.File file, double width) {
    return Math.clamp(
        Math.ceilDiv(file.pages(), across(width)), 1, Math.max(1, file.shown().size()));
  }

  private int across(double width) {
    return Excerpt.fit(width + GAP, pageWidth + GAP);
  }

  public void draw(String key, List<Rect> lines, Disk.File file, Role role, Disk.Status status) {
    Rect last = lines.getLast();
    if (file.exact() && file.pages() == 0 && status.isWhole()) {
      sheet.text(key + "/empty", lines.getFirst(), "no rows", Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
    int across = across(last.width());
    boolean all =
        file.exact() && file.pages() <= Math.min(across * lines.size(), file.shown().size());
    int beforeNote =
        across * (lines.size() - 1) + (int) ((last.width() - NOTE_WIDTH) / (pageWidth + GAP));
    int count = all ? (int) file.pages() : Math.min(beforeNote, file.shown().size());
    IntFunction<Rect> from =
        i -> {
          int line = Math.min(i / across, lines.size() - 1);
          return lines.get(line).after((i - line * across) * (pageWidth + GAP));
        };
    for (int i = 0; i < count; i++) {
      boolean read = status == Disk.Status.DONE || i < file.read();
      // The pair being joined stays bright, to stand out from those that are done.
      boolean faded = read && status != Disk.Status.IN_MEMORY;
      page(
          key + "/" + i,
          from.apply(i).column(0, pageWidth),
          file.shown().get(i),
          role,
          read,
          faded);
    }
    if (!all) {
      Rect rest = from.apply(count);
      sheet.text(
          key + "/rest", rest, note(file, count, rest.width()), Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
  }

  private static String note(Disk.File file, int drawn, double room) {
    if (!file.exact()) {
      return file.pages() == 0 ? "not recorded" : "+ …";
    }
    String sign = drawn == 0 ? "" : "+";
    String full = sign + Words.count(file.pages() - drawn, "page");
    String bare = sign + Numbers.brief(file.pages() - drawn);
    // Beside a page of rows, a bare "+4" reads as 4 more rows.
    return Stream.of(full, bare + " pp")
        .filter(text -> Sheet.width(text, Styles.NOTE) <= room)
        .findFirst()
        .orElse(bare);
  }

  public void page(String key, Rect area, Chips rows, Role role, boolean read, boolean faded) {
    if (places == 0) {
      Look look = faded ? Look.of(role).faded() : Look.of(role);
      sheet.tag(key, area.inset(0, 2), Words.count(rows.count(), "row"), Styles.NOTE, look);
      return;
    }
    sheet.frame(key, area);
    RowStrip strip = RowStrip.filling(area.inset(PADDING, PADDING), places, 0, PADDING);
    for (int i = 0; i < Math.min(places, rows.shown().size()); i++) {
      Chip row = rows.shown().get(i).as(role);
      Look look = faded ? Look.of(row).faded() : Look.of(row);
      String rowKey = read ? Keys.read(row) : Keys.row(row);
      sheet.row(rowKey, strip.place(i), row, look);
    }
  }
}
