package planwalk.visualizer.run.disk;

import java.util.List;
import java.util.stream.IntStream;
import planwalk.visualizer.run.parts.Area;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.PageRow;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Disk.Pair;
import planwalk.visualizer.run.snapshot.Disk.Status;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;

/** Spill files: a line for each partition, with each side's pages in its own column. */
final class SpillPicture {
  private static final double LEAST_LINE = 29;
  private static final double MOST_LINE = 44;
  private static final double NAME_WIDTH = 84;
  private static final double STATUS_WIDTH = 50;
  private static final double NOTE_HEIGHT = 16;

  private SpillPicture() {}

  static void draw(Sheet sheet, Area body, Disk.Spill spill, int rowsPerPage) {
    List<Pair> pairs = spill.pairs();
    boolean all = spill.unlisted() == 0 && pairs.size() <= Excerpt.fit(body.height(), LEAST_LINE);
    double room = body.height() - (all ? 0 : NOTE_HEIGHT);
    List<Pair> shown = Excerpt.around(pairs, Excerpt.fit(room, LEAST_LINE), focus(pairs));
    double pitch = Math.min(MOST_LINE, room / shown.size());
    for (int i = 0; i < shown.size(); i++) {
      pair(sheet, body.row(i * pitch, pitch), shown.get(i));
    }
    double share = (body.width() - NAME_WIDTH - STATUS_WIDTH) / spill.columns().size();
    for (Disk.Column column : spill.columns()) {
      Area files = body.column(NAME_WIDTH + spill.columns().indexOf(column) * share, share - 4);
      Area head = files.row(-DiskPicture.HEADER + 6, 20);
      Ink ink = Look.of(column.role()).ink();
      sheet.text("run/files/" + column.side(), head, column.name(), Styles.LABEL, ink, Align.LEFT);
      List<Chips> pages = pairs.stream().flatMap(p -> p.file(column.side()).shown().stream()).toList();
      PageRow row = PageRow.of(sheet, pages, rowsPerPage, share - 40);
      for (int i = 0; i < shown.size(); i++) {
        Pair pair = shown.get(i);
        Area line = files.row(i * pitch, pitch).band(Math.min(33, pitch - 5));
        String key = "run/file/" + pair.name() + "/" + column.side();
        if (pair.status() == Status.KEPT) {
          sheet.text(key + "/kept", line, "kept in memory", Styles.NOTE, Ink.MUTED, Align.LEFT);
        } else {
          row.draw(key, line, pair.file(column.side()), column.role(), pair.status());
        }
      }
    }
    if (!all) {
      sheet.wantsTaller((pairs.size() - shown.size()) * LEAST_LINE / DiskPicture.MOST_SHARE);
      String rest = Excerpt.more(pairs.size() - shown.size() + spill.unlisted(), "partition");
      sheet.text("run/pairs/rest", body.below(room + 2), rest, Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
  }

  /** The line to keep in view: the one in use, or else the last that is being filled. */
  private static int focus(List<Pair> pairs) {
    for (Status status : List.of(Status.WRITTEN, Status.IN_MEMORY, Status.SPLITTING)) {
      for (int i = 0; i < pairs.size(); i++) {
        if (pairs.get(i).status() == status) {
          return status == Status.SPLITTING ? i + 2 : i;
        }
      }
    }
    return (int)
        IntStream.range(0, pairs.size()).filter(i -> pairs.get(i).status() == Status.DONE).count();
  }

  private static void pair(Sheet sheet, Area line, Pair pair) {
    String key = "run/pair/" + pair.name();
    Status status = pair.status();
    boolean active =
        status == Status.IN_MEMORY || status == Status.WRITTEN || status == Status.SPLITTING;
    if (active) {
      String ring = status == Status.WRITTEN ? key + "/ring" : "run/pair/ring";
      sheet.outline(ring, line.inset(-7, 0), Ink.TEXT);
    }
    sheet.text(
        key,
        line.column(0, NAME_WIDTH - 2),
        pair.name(),
        active ? Styles.LABEL : Styles.CAPTION,
        active ? Ink.TEXT : Ink.MUTED,
        Align.LEFT);
    Area end = line.after(line.width() - STATUS_WIDTH);
    sheet.text(key + "/status", end, word(status), Styles.NOTE, Ink.MUTED, Align.RIGHT);
  }

  private static String word(Status status) {
    return switch (status) {
      case FILLING, KEPT, REREAD -> "";
      case WRITTEN -> "written";
      case WAITING -> "waiting";
      case IN_MEMORY -> "in use";
      case SPLITTING -> "splitting";
      case DONE -> "done";
    };
  }
}
