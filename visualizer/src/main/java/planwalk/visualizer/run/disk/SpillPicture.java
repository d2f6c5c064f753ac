package planwalk.visualizer.run.disk;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
import planwalk.visualizer.scene.Rect;

/** Spill files: a line for each partition, with each side's pages in its own column. */
final class SpillPicture {
  private static final double LEAST_LINE = 29;
  private static final double MOST_LINE = 44;
  private static final double NAME_WIDTH = 84;
  private static final double STATUS_WIDTH = 50;
  private static final double NOTE_HEIGHT = 16;

  private final Sheet sheet;
  private final Disk.Spill spill;
  private final Rect body;
  private final double share;
  private final Map<Disk.Column, PageRow> rows = new LinkedHashMap<>();

  SpillPicture(Sheet sheet, Rect body, Disk.Spill spill, int rowsPerPage) {
    this.sheet = sheet;
    this.spill = spill;
    this.body = body;
    this.share = (body.width() - NAME_WIDTH - STATUS_WIDTH) / spill.columns().size();
    for (Disk.Column column : spill.columns()) {
      List<Chips> pages =
          spill.pairs().stream()
              .flatMap(pair -> pair.file(column.side()).shown().stream())
              .toList();
      rows.put(column, PageRow.of(sheet, pages, rowsPerPage, share - 40));
    }
  }

  void draw() {
    List<Pair> pairs = spill.pairs();
    boolean all = spill.unlisted() == 0 && pairs.size() <= Excerpt.fit(body.height(), LEAST_LINE);
    double height = body.height() - (all ? 0 : NOTE_HEIGHT);
    int room = Excerpt.fit(height, LEAST_LINE);
    List<Pair> shown = Excerpt.around(pairs, room, focus(pairs));
    // A long file runs on to further lines, as far as there are lines to spare.
    int most = room;
    while (lines(shown, most) > room) {
      most--;
    }
    double pitch = Math.min(MOST_LINE, height / lines(shown, most));
    int line = 0;
    for (Pair pair : shown) {
      int count = lines(List.of(pair), most);
      pair(body.row(line * pitch, count * pitch), pair);
      files(body.below(line * pitch), pair, count, pitch);
      line += count;
    }
    for (Disk.Column column : spill.columns()) {
      Rect head = place(body, column).row(-DiskPicture.HEADER + 6, 20);
      Ink ink = Look.of(column.role()).ink();
      sheet.text("run/files/" + column.side(), head, column.name(), Styles.LABEL, ink, Align.LEFT);
    }
    if (!all) {
      sheet.wantsTaller((pairs.size() - shown.size()) * LEAST_LINE / DiskPicture.MOST_SHARE);
      String rest = Excerpt.more(pairs.size() - shown.size() + spill.unlisted(), "partition");
      sheet.text(
          "run/pairs/rest", body.below(height + 2), rest, Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
  }

  private int lines(List<Pair> pairs, int mostEach) {
    return pairs.stream().mapToInt(pair -> Math.min(mostEach, linesWanted(pair))).sum();
  }

  private int linesWanted(Pair pair) {
    return rows.entrySet().stream()
        .mapToInt(row -> row.getValue().lines(pair.file(row.getKey().side()), share - 4))
        .reduce(1, Math::max);
  }

  private Rect place(Rect area, Disk.Column column) {
    return area.column(NAME_WIDTH + spill.columns().indexOf(column) * share, share - 4);
  }

  private void files(Rect area, Pair pair, int count, double pitch) {
    rows.forEach(
        (column, row) -> {
          List<Rect> lines =
              IntStream.range(0, count)
                  .mapToObj(
                      i -> place(area, column).row(i * pitch, pitch).band(Math.min(33, pitch - 5)))
                  .toList();
          String key = "run/file/" + pair.name() + "/" + column.side();
          if (pair.status() == Status.KEPT) {
            String note =
                column.equals(spill.columns().getFirst()) ? "kept in memory" : "joined at once";
            sheet.text(key + "/kept", lines.getFirst(), note, Styles.NOTE, Ink.MUTED, Align.LEFT);
          } else {
            row.draw(key, lines, pair.file(column.side()), column.role(), pair.status());
          }
        });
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

  private void pair(Rect line, Pair pair) {
    String key = "run/pair/" + pair.name();
    String name = pair.status() == Status.REREAD ? pair.name() : "Partition " + pair.name();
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
        Sheet.width(name, Styles.LABEL) <= NAME_WIDTH - 2 ? name : pair.name(),
        active ? Styles.LABEL : Styles.CAPTION,
        active ? Ink.TEXT : Ink.MUTED,
        Align.LEFT);
    Rect end = line.after(line.width() - STATUS_WIDTH);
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
