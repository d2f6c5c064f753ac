package planwalk.visualizer.run.disk;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.RowStrip;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/**
 * A sort's runs, a pass to a line. Each run is as wide as it is long, so a merged run lies under
 * the runs that it was made from.
 */
final class RunsPicture {
  private static final double NAME_WIDTH = 120;
  private static final double COUNT_WIDTH = 56;
  private static final double LEAST_LINE = 32;
  private static final double WIDEST_KEY = 64;
  private static final double NARROWEST_RUN = 8;
  private static final double NARROWEST_PAGE = 10;

  private final Sheet sheet;
  private final List<Disk.Shelf> shelves;
  private final int rowsPerPage;

  RunsPicture(Sheet sheet, Disk.Runs runs, int rowsPerPage) {
    this.sheet = sheet;
    this.shelves = runs.shelves();
    this.rowsPerPage = rowsPerPage;
  }

  void draw(Rect body) {
    int room = Excerpt.fit(body.height(), LEAST_LINE);
    List<Disk.Shelf> shown = new ArrayList<>(shelves);
    // Passes that have been merged away go first when room is short.
    while (shown.size() > room) {
      shown.remove(shown.stream().filter(Disk.Shelf::isSpent).findFirst().orElse(shown.getFirst()));
    }
    if (shown.size() < shelves.size()) {
      sheet.wantsTaller((shelves.size() - shown.size()) * LEAST_LINE / DiskPicture.MOST_SHARE);
    }
    long longest = shelves.stream().mapToLong(Disk.Shelf::pages).reduce(1, Math::max);
    double pageWidth = (body.width() - NAME_WIDTH - COUNT_WIDTH) / longest;
    double pitch = body.height() / Math.max(1, shown.size());
    for (int i = 0; i < shown.size(); i++) {
      Rect line = body.row(i * pitch, pitch).band(Math.min(34, pitch - 3));
      shelf(shown.get(i), line, Math.min(pageWidth, rowsPerPage * WIDEST_KEY));
    }
  }

  private void shelf(Disk.Shelf shelf, Rect line, double pageWidth) {
    String key = "run/shelf/" + shelf.role() + "/" + shelf.name();
    Ink ink = Look.of(shelf.role()).ink();
    sheet.text(key, line.column(0, NAME_WIDTH - 4), shelf.name(), Styles.LABEL, ink, Align.LEFT);
    Rect end = line.after(line.width() - COUNT_WIDTH + 2);
    sheet.text(
        key + "/count",
        end,
        Words.count(shelf.runs().size() + shelf.unlisted(), "run"),
        Styles.NOTE,
        Ink.MUTED,
        Align.RIGHT);
    List<Chips> pages = shelf.runs().stream().flatMap(run -> run.file().shown().stream()).toList();
    boolean whole = pages.stream().allMatch(page -> page.hidden() == 0);
    double widestKey =
        pages.stream()
            .flatMap(page -> page.shown().stream())
            .filter(row -> !row.nullKey())
            .mapToDouble(row -> Sheet.width(row.key(), Styles.SMALL_CODE))
            .reduce(0, Math::max);
    boolean keyed = whole && widestKey + 6 <= pageWidth / rowsPerPage;
    double x = NAME_WIDTH;
    for (int i = 0; i < shelf.runs().size(); i++) {
      Disk.Run run = shelf.runs().get(i);
      Rect place = line.column(x, run.file().pages() * pageWidth);
      x += place.width();
      if (run.file().pages() > 0) {
        run(key + "/" + i, run, place, shelf.role(), keyed);
      }
    }
  }

  private void run(String key, Disk.Run run, Rect place, Role role, boolean keyed) {
    Look look = Look.of(role);
    boolean done = run.status() == Disk.Status.DONE;
    boolean open = run.status() == Disk.Status.IN_MEMORY;
    if (place.width() < NARROWEST_RUN) {
      Rect sliver = place.column(0, Math.max(0.5, place.width() - 1));
      sheet.box(key, sliver, open ? look.solid() : done ? look.faded() : look, 1);
      return;
    }
    Rect box = place.column(0, place.width() - Math.min(5, place.width() / 4));
    Disk.File file = run.file();
    double pitch = (box.width() - 4) / file.pages();
    if (pitch < NARROWEST_PAGE) {
      String size = Words.count(file.pages(), "page");
      boolean fits = Sheet.width(size, Styles.NOTE) + 10 <= box.width();
      sheet.tag(key, box, fits ? size : "", Styles.NOTE, done ? look.faded() : look);
    } else {
      sheet.frame(key, box);
      for (int i = 0; i < file.pages(); i++) {
        Rect page = box.inset(3, 3).column(i * pitch, pitch - 2);
        boolean read = done || i < file.read();
        if (keyed && i < file.shown().size()) {
          keys(key + "/" + i, page, file.shown().get(i), read);
        } else {
          String label = label(file, i, page.width() - 8);
          sheet.tag(key + "/" + i, page, label, Styles.SMALL_CODE, read ? look.faded() : look);
        }
      }
    }
    if (open) {
      sheet.outline(key + "/ring", box, Ink.TEXT);
    }
  }

  /** A page's range of keys or, failing that, its number. */
  private static String label(Disk.File file, int page, double room) {
    return Stream.concat(
            page < file.shown().size() ? ranges(file.shown().get(page)) : Stream.empty(),
            Stream.of("page " + (page + 1)))
        .filter(text -> Sheet.width(text, Styles.SMALL_CODE) <= room)
        .findFirst()
        .orElse("");
  }

  /** Its first and last keys as far as they are known, and then its first alone. */
  private static Stream<String> ranges(Chips page) {
    String first = page.shown().getFirst().key() + "…";
    String both =
        page.hidden() > 0 || page.count() == 1 ? first : first + page.shown().getLast().key();
    return Stream.of(both, first);
  }

  private void keys(String key, Rect page, Chips rows, boolean read) {
    RowStrip strip = RowStrip.filling(page, rowsPerPage, 0, 1);
    for (int i = 0; i < rows.shown().size(); i++) {
      Chip row = rows.shown().get(i);
      Look look = read ? Look.of(row).faded() : Look.of(row);
      sheet.smallRow(read ? key + "/" + i : Keys.row(row), strip.place(i), row, look);
    }
  }
}
