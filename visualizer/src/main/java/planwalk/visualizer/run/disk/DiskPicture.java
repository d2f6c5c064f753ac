package planwalk.visualizer.run.disk;

import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** The lower panel of a picture: tables, spill files, sorted runs or an index. */
public final class DiskPicture {
  /** How much of the picture the panel may take. */
  static final double MOST_SHARE = 0.41;

  static final double HEADER = 30;

  private static final double FOOT = 8;
  private static final double MOST_LINE = 44;
  private static final double PAGE_PITCH = 30;
  private static final double NAMED_PAGE_PITCH = 60;
  private static final double TABLE_HEIGHT = 52;

  private DiskPicture() {}

  /** The height that the panel would like, in a picture this high. */
  public static double height(Disk disk, double whole) {
    double body =
        switch (disk) {
          case Disk.Tables(var tables) -> tables.size() * TABLE_HEIGHT;
          case Disk.Spill spill -> spill.pairs().size() * MOST_LINE;
          case Disk.Runs(var shelves) -> Math.max(3, shelves.size()) * MOST_LINE;
          case Disk.Tree _ -> whole;
        };
    return Math.min(whole * MOST_SHARE, HEADER + body + FOOT);
  }

  /** Draws the panel. The page that is in the input frame is pointed out in its table. */
  public static void draw(Sheet sheet, Rect panel, Disk disk, int rowsPerPage, Chips input) {
    Rect body = panel.inset(Sheet.PADDING, 0).row(HEADER, panel.height() - HEADER - FOOT);
    switch (disk) {
      case Disk.Tables(var tables) -> {
        sheet.panel("run/disk", panel, tables.isEmpty() ? "DISK" : "DISK · TABLE PAGES");
        for (int i = 0; i < tables.size(); i++) {
          Disk.TablePages table = tables.get(i);
          boolean reading = input.shown().stream().anyMatch(row -> row.role() == table.role());
          double pitch = body.height() / tables.size();
          table(sheet, "run/table/" + i, body.row(i * pitch, pitch).band(46), table, reading);
        }
        if (tables.isEmpty()) {
          note(sheet, body, "Nothing here: its rows come straight from other operators.");
        }
      }
      case Disk.Spill spill -> {
        sheet.panel("run/disk", panel, "DISK");
        new SpillPicture(sheet, body, spill, rowsPerPage).draw();
      }
      case Disk.Runs runs -> {
        sheet.panel("run/disk", panel, "DISK · SORTED RUNS");
        new RunsPicture(sheet, runs, rowsPerPage).draw(body);
        if (runs.shelves().isEmpty()) {
          note(sheet, body, "No run has been written.");
        }
      }
      case Disk.Tree tree -> {
        sheet.panel("run/disk", panel, "DISK · B+-TREE " + tree.name());
        new TreePicture(sheet, tree).draw(body.inset(0, 4));
      }
    }
  }

  private static void note(Sheet sheet, Rect body, String text) {
    sheet.text("run/disk/note", body.band(20), text, Styles.CAPTION, Ink.MUTED, Align.CENTER);
  }

  private static void table(
      Sheet sheet, String key, Rect area, Disk.TablePages table, boolean reading) {
    Look look = Look.of(table.role());
    Rect head = area.row(0, 18);
    long read = table.read();
    String size = Words.count(table.pages(), "page");
    String waiting = table.readAhead() ? " · 1 read ahead waits" : "";
    String progress = Words.number(read) + " of " + size + " read" + waiting;
    double nameWidth = head.width() - Sheet.width(progress, Styles.NOTE) - 8;
    sheet.text(key, head.column(0, nameWidth), table.name(), Styles.LABEL, look.ink(), Align.LEFT);
    sheet.text(key + "/read", head.after(nameWidth), progress, Styles.NOTE, Ink.MUTED, Align.RIGHT);

    Rect strip = area.below(20);
    if (table.pages() * PAGE_PITCH > strip.width()) {
      Rect bar = strip.band(12);
      sheet.box(key + "/bar", bar, look, 3);
      double share = Math.min(1, (double) read / table.pages());
      sheet.box(key + "/bar/read", bar.column(0, bar.width() * share), look.solid(), 3);
      return;
    }
    boolean named = table.pages() * NAMED_PAGE_PITCH <= strip.width();
    double pitch = named ? NAMED_PAGE_PITCH : PAGE_PITCH;
    for (int page = 1; page <= table.pages(); page++) {
      Look state = page == read && reading ? look.solid() : page <= read ? look.faded() : look;
      Rect place = strip.column((page - 1) * pitch, pitch - 4);
      boolean waits = named && page == read && table.readAhead();
      String name = waits ? "waits" : (named ? "page " : "") + page;
      sheet.tag(key + "/" + page, place, name, Styles.NOTE, state);
    }
  }
}
