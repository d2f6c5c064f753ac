package planwalk.visualizer.run.parts;

import java.util.List;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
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

  public void draw(String key, Area line, Disk.File file, Role role, Disk.Status status) {
    if (file.exact() && file.pages() == 0 && status.isWhole()) {
      sheet.text(key + "/empty", line, "no rows", Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
    int room = (int) ((line.width() + GAP) / (pageWidth + GAP));
    boolean all = file.exact() && file.pages() <= Math.min(room, file.shown().size());
    int count =
        all
            ? (int) file.pages()
            : Math.clamp(
                (int) ((line.width() - NOTE_WIDTH) / (pageWidth + GAP)), 0, file.shown().size());
    for (int i = 0; i < count; i++) {
      Area page = line.column(i * (pageWidth + GAP), pageWidth);
      boolean read = status == Disk.Status.DONE || i < file.read();
      // The pair being joined stays bright, to stand out from those that are done.
      boolean faded = read && status != Disk.Status.IN_MEMORY;
      page(key + "/" + i, page, file.shown().get(i), role, read, faded);
    }
    if (!all) {
      Area rest = line.after(count * (pageWidth + GAP));
      sheet.text(key + "/rest", rest, note(file, count, rest.width()), Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
  }

  private static String note(Disk.File file, int drawn, double room) {
    if (!file.exact()) {
      return file.pages() == 0 ? "not recorded" : "+ …";
    }
    String sign = drawn == 0 ? "" : "+";
    String full = sign + Numbers.counted(file.pages() - drawn, "page");
    return Sheet.width(full, Styles.NOTE) <= room ? full : sign + Numbers.brief(file.pages() - drawn);
  }

  public void page(String key, Area area, Chips rows, Role role, boolean read, boolean faded) {
    if (places == 0) {
      Look look = faded ? Look.of(role).faded() : Look.of(role);
      sheet.tag(key, area.inset(0, 2), Numbers.counted(rows.count(), "row"), Styles.NOTE, look);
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
