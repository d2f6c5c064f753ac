package planwalk.visualizer.run.picture;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.disk.DiskPicture;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.RowStrip;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.SortSnapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** An external merge sort: a run being formed or several being merged, above the runs on disk. */
final class SortPicture {
  private static final double PITCH = 33;
  private static final double MOST_PITCH = 54;
  private static final double NOTE_HEIGHT = 18;
  private static final double GUTTER = 46;
  private static final double NAME_WIDTH = 50;
  private static final int MOST_ACROSS = 4;

  private final Sheet sheet;
  private final SortSnapshot sort;

  SortPicture(Sheet sheet, SortSnapshot sort) {
    this.sheet = sheet;
    this.sort = sort;
  }

  void draw(View.Pseudocode code) {
    boolean inMemory =
        sort.work() instanceof SortSnapshot.Forming run
            && !run.spills()
            && sort.disk().shelves().isEmpty();
    Layout layout =
        Layout.codeBesideMemory(
            sheet, inMemory ? 0 : DiskPicture.height(sort.disk(), sheet.area().height()));
    Rect body = layout.open(sheet, sort.frames(), code);
    if (!inMemory) {
      DiskPicture.draw(sheet, layout.disk(), sort.disk(), sort.rowsPerPage(), Chips.NONE);
    }
    switch (sort.work()) {
      case SortSnapshot.Forming run -> form(body, run);
      case SortSnapshot.Merging merge -> merge(centred(body, merge.runs()), merge);
    }
  }

  /** A few frames sit in the middle of a tall panel, and not at its top. */
  private Rect centred(Rect body, int lines) {
    int most = Math.max(Math.max(lines, 3), Math.min(sort.frames().orElse(0), 8));
    return body.band(Math.min(body.height(), most * MOST_PITCH + 8 + NOTE_HEIGHT));
  }

  private int across() {
    return sort.rowsPerPage() <= MOST_ACROSS ? sort.rowsPerPage() : 2;
  }

  private void form(Rect body, SortSnapshot.Forming run) {
    double width = (body.width() - GUTTER) / 2;
    int lines = Math.max(1, Math.ceilDiv(run.unsorted().shown().size(), across()));
    double height = Math.min(lines * MOST_PITCH + 8, (body.height() - GUTTER) / 2);
    // Labels that would be cut get the whole width, if there is room for one box above the other.
    boolean stacked =
        run.unsorted().hidden() == 0
            && height >= lines * PITCH + 8
            && run.unsorted().shown().stream()
                .anyMatch(row -> Sheet.chipWidth(row.label()) > (width - 18) / across() - 3);
    Rect both = stacked ? body.band(2 * height + GUTTER) : centred(body, lines);
    boolean sorted = run.sorted().count() > 0;
    Rect before =
        frames(
            "run/unsorted",
            "As read",
            stacked ? both.row(0, height) : both.column(0, width),
            run.unsorted(),
            (row, place) -> {
              Look look = sorted ? Look.of(row).faded() : Look.of(row);
              sheet.row(sorted ? Keys.input(row) : Keys.row(row), place, row, look);
            });
    if (sorted) {
      String name = run.written() ? "Sorted, and now on disk" : "Sorted, in the same frames";
      Rect after =
          frames(
              "run/in-order",
              name,
              stacked ? both.row(height + GUTTER, height) : both.after(width + GUTTER),
              run.sorted(),
              (row, place) -> {
                Look look = run.written() ? Look.of(row).faded() : Look.of(row);
                sheet
                    .from(Keys.input(row))
                    .row(run.written() ? Keys.read(row) : Keys.row(row), place, row, look);
              });
      if (stacked) {
        double x = before.right() - GUTTER;
        sheet.link(
            "run/sort",
            new Point(x, before.y() + before.height()),
            new Point(x, after.y()),
            Ink.MUTED,
            2);
      } else {
        sheet.arrow("run/sort", before.rightMiddle(), after.leftMiddle(), Ink.MUTED);
      }
    }
  }

  /** Rows in reading order, with a frame around each line if a line is a page. */
  private Rect frames(String key, String name, Rect area, Chips rows, BiConsumer<Chip, Rect> draw) {
    int across = across();
    boolean paged = across == sort.rowsPerPage();
    int needed = Math.max(1, Math.ceilDiv(rows.shown().size(), across));
    boolean all = rows.hidden() == 0 && needed <= Excerpt.fit(area.height() - 8, PITCH);
    double room = area.height() - 8 - (all ? 0 : NOTE_HEIGHT);
    int lines = Math.min(needed, Excerpt.fit(room, PITCH));
    double pitch = Math.min(MOST_PITCH, room / lines);
    Rect box = area.row(0, lines * pitch + 8 + (all ? 0 : NOTE_HEIGHT));
    sheet.caption(key + "/name", box, name);
    sheet.frame(key, box);
    int count = Math.min(rows.shown().size(), lines * across);
    for (int i = 0; i < count; i++) {
      Rect line =
          box.inset(6, 4)
              .row(Math.floorDiv(i, across) * pitch, pitch)
              .band(Math.min(40, pitch - 3));
      if (paged && i % across == 0) {
        sheet.frame(key + "/" + i, line);
      }
      draw.accept(
          rows.shown().get(i), RowStrip.filling(line.inset(3, 3), across, 0, 3).place(i % across));
    }
    if (lines < needed) {
      sheet.wantsTaller((needed - lines) * PITCH);
    }
    if (!all) {
      rest(key, box, Excerpt.more(rows.count() - count, "row"));
    }
    return box;
  }

  private void rest(String key, Rect box, String note) {
    Rect line = box.inset(10, 0).row(box.height() - NOTE_HEIGHT - 3, NOTE_HEIGHT);
    sheet.text(key + "/rest", line, note, Styles.NOTE, Ink.MUTED, Align.LEFT);
  }

  private void merge(Rect body, SortSnapshot.Merging merge) {
    Rect left = body.column(0, (body.width() - GUTTER) * 0.7);
    boolean all =
        merge.runs() <= Math.min(merge.heads().size(), Excerpt.fit(left.height() - 8, PITCH));
    double room = left.height() - 8 - (all ? 0 : NOTE_HEIGHT);
    int chosen =
        (int) merge.heads().stream().takeWhile(head -> !gives(head, merge.taken())).count();
    List<SortSnapshot.Head> heads =
        Excerpt.around(
            merge.heads(), Excerpt.fit(room, PITCH), chosen < merge.heads().size() ? chosen : 0);
    double pitch = Math.min(MOST_PITCH, room / Math.max(1, heads.size()));
    Rect box = left.row(0, heads.size() * pitch + 8 + (all ? 0 : NOTE_HEIGHT));
    sheet.caption("run/heads/name", box, "A frame for each run, with a cursor on its next row");
    sheet.frame("run/heads", box);
    Rect giver = null;
    for (int i = 0; i < heads.size(); i++) {
      if (gives(heads.get(i), merge.taken())) {
        giver = box.inset(4, 4).row(i * pitch, pitch);
        sheet.highlight("run/heads/focus", giver);
      }
    }
    for (int i = 0; i < heads.size(); i++) {
      head(
          heads.get(i),
          box.inset(10, 4).row(i * pitch, pitch).band(Math.min(40, pitch - 3)),
          merge.taken());
    }
    if (!all) {
      rest("run/heads", box, Excerpt.more(merge.runs() - heads.size(), "run"));
    }
    Rect right = body.after(left.width() + GUTTER);
    Rect last =
        new FramePicture(sheet, "run/output-frame", "Output frame", right, sort.rowsPerPage())
            .filling(merge.output());
    if (giver != null && last != null) {
      sheet.arrow(
          "run/out",
          new Point(box.right(), giver.centerY()),
          new Point(right.x(), last.centerY()),
          Ink.MUTED);
    }
  }

  private static boolean gives(SortSnapshot.Head head, @Nullable Chip taken) {
    return taken != null && head.page().shown().indexOf(taken) == head.cursor();
  }

  private void head(SortSnapshot.Head head, Rect line, @Nullable Chip taken) {
    String key = "run/head/" + head.name();
    sheet.text(
        key + "/name",
        line.column(0, NAME_WIDTH - 2),
        head.name(),
        Styles.CAPTION,
        Ink.MUTED,
        Align.LEFT);
    Rect frame = line.after(NAME_WIDTH);
    sheet.frame(key, frame);
    List<Chip> rows = head.page().shown();
    if (rows.isEmpty()) {
      String note = head.page().count() == 0 ? "used up" : "…";
      sheet.text(key + "/empty", frame, note, Styles.NOTE, Ink.MUTED, Align.CENTER);
      return;
    }
    Chip next = rows.get(Math.min(head.cursor(), rows.size() - 1));
    double least = Math.max(44, RowStrip.keyWidth(List.of(head.page())) + 8);
    RowStrip.filling(frame.inset(3, 3), sort.rowsPerPage(), least, 3)
        .draw(
            sheet,
            key,
            head.page(),
            next::equals,
            (row, place) -> {
              Look look = rows.indexOf(row) < head.cursor() ? Look.of(row).faded() : Look.of(row);
              sheet
                  .from(Keys.row(row))
                  .row(Keys.input(row), place, row, row.equals(taken) ? look.solid() : look);
              if (row.equals(next)) {
                sheet.outline(key + "/cursor", place.inset(-1.5, -1.5), Ink.TEXT);
              }
            });
  }
}
