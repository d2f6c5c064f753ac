package planwalk.visualizer.run.picture;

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
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.story.Numbers;

/** The lower panel of a join: the tables that it reads, or its spill files. */
final class DiskPicture {
  /** How much of the picture the panel may take. */
  private static final double MOST_SHARE = 0.41;

  private static final double HEADER = 30;
  private static final double FOOT = 8;
  private static final double TABLE_LINE = 36;
  private static final double LEAST_LINE = 29;
  private static final double MOST_LINE = 44;
  private static final double NAME_WIDTH = 136;
  private static final double STATUS_WIDTH = 72;
  private static final double PAGE_PITCH = 32;
  private static final double NAMED_PAGE_PITCH = 60;

  private DiskPicture() {}

  /** The height that the panel takes, in a picture this high. */
  static double height(Disk disk, double whole) {
    return switch (disk) {
      case Disk.Tables(var tables) ->
          tables.isEmpty() ? 0 : HEADER + tables.size() * TABLE_LINE + FOOT;
      case Disk.Spill spill ->
          Math.min(whole * MOST_SHARE, HEADER + spill.pairs().size() * MOST_LINE + FOOT);
    };
  }

  static void draw(Sheet sheet, Area panel, JoinSnapshot join) {
    Area body = panel.inset(Sheet.PADDING, 0).row(HEADER, panel.height() - HEADER - FOOT);
    switch (join.disk()) {
      case Disk.Tables(var tables) -> {
        sheet.panel("run/disk", panel, "DISK · TABLE PAGES");
        for (int i = 0; i < tables.size(); i++) {
          Disk.TablePages table = tables.get(i);
          boolean reading =
              join.input().page().shown().stream().anyMatch(row -> row.role() == table.role());
          table(sheet, body.row(i * TABLE_LINE, TABLE_LINE), table, reading);
        }
      }
      case Disk.Spill spill -> {
        sheet.panel("run/disk", panel, "DISK · SPILL FILES");
        spill(sheet, body, spill, join.rowsPerPage());
      }
    }
  }

  private static void table(Sheet sheet, Area line, Disk.TablePages table, boolean reading) {
    String key = "run/table/" + table.role();
    Look look = Look.of(table.role());
    sheet.text(
        key, line.column(0, NAME_WIDTH - 8), table.name(), Styles.LABEL, look.ink(), Align.LEFT);
    long read = table.read().orElse(0);
    String size = Numbers.counted(table.pages(), "page");
    String progress =
        table.read().isPresent() ? Numbers.exact(read) + " of " + size + " read" : size;
    Area status = line.after(line.width() - 150);
    sheet.text(key + "/read", status, progress, Styles.NOTE, Ink.MUTED, Align.RIGHT);
    Area strip = line.column(NAME_WIDTH, status.x() - line.x() - NAME_WIDTH).band(28);
    if (table.pages() * PAGE_PITCH > strip.width()) {
      Area bar = strip.band(12);
      sheet.box(key + "/bar", bar, look, 3);
      double share = Math.min(1, (double) read / table.pages());
      sheet.box(key + "/bar/read", bar.column(0, bar.width() * share), look.solid(), 3);
      return;
    }
    boolean named = table.pages() * NAMED_PAGE_PITCH <= strip.width();
    double pitch = named ? NAMED_PAGE_PITCH : PAGE_PITCH;
    for (int page = 1; page <= table.pages(); page++) {
      Look state = page == read && reading ? look.solid() : page <= read ? look.faded() : look;
      Area place = strip.column((page - 1) * pitch, pitch - 4);
      sheet.tag(key + "/" + page, place, (named ? "page " : "") + page, Styles.NOTE, state);
    }
  }

  private static void spill(Sheet sheet, Area body, Disk.Spill spill, int rowsPerPage) {
    List<Pair> pairs = spill.pairs();
    int room = Excerpt.fit(body.height(), LEAST_LINE);
    boolean all = spill.unlisted() == 0 && pairs.size() <= room;
    double noteHeight = all ? 0 : 16;
    List<Pair> shown =
        Excerpt.around(pairs, Excerpt.fit(body.height() - noteHeight, LEAST_LINE), focus(pairs));
    double pitch = (body.height() - noteHeight) / shown.size();
    for (int i = 0; i < shown.size(); i++) {
      pair(sheet, body.row(i * pitch, pitch), shown.get(i));
    }
    double half = (body.width() - NAME_WIDTH - STATUS_WIDTH) / 2;
    for (Role role : Role.values()) {
      boolean held = role == Role.HELD;
      Area files = body.column(NAME_WIDTH + (held ? 0 : half), half - 10);
      if (!held || pairs.getFirst().status() != Status.REREAD) {
        String name = held ? spill.heldName() : spill.streamedName();
        Area head = files.row(-HEADER + 6, 20);
        sheet.text("run/files/" + role, head, name, Styles.LABEL, Look.of(role).ink(), Align.LEFT);
      }
      List<Chips> pages = pairs.stream().flatMap(p -> p.file(role).shown().stream()).toList();
      PageRow row = PageRow.of(sheet, pages, rowsPerPage, half - 110);
      for (int i = 0; i < shown.size(); i++) {
        Pair pair = shown.get(i);
        Area line = files.row(i * pitch, pitch).band(Math.min(33, pitch - 5));
        row.draw(
            "run/file/" + pair.name() + "/" + role, line, pair.file(role), role, pair.status());
      }
    }
    if (!all) {
      sheet.wantsTaller((pairs.size() - shown.size()) * LEAST_LINE / MOST_SHARE);
      String rest = Excerpt.more(pairs.size() - shown.size() + spill.unlisted(), "partition");
      Area note = body.below(body.height() - noteHeight + 2);
      sheet.text("run/pairs/rest", note, rest, Styles.NOTE, Ink.MUTED, Align.LEFT);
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
        line.column(0, NAME_WIDTH - 8),
        pair.name(),
        active ? Styles.LABEL : Styles.CAPTION,
        active ? Ink.TEXT : Ink.MUTED,
        Align.LEFT);
    Area end = line.after(line.width() - STATUS_WIDTH);
    sheet.text(key + "/status", end, word(status), Styles.CAPTION, Ink.MUTED, Align.RIGHT);
  }

  private static String word(Status status) {
    return switch (status) {
      case FILLING, REREAD -> "";
      case WRITTEN -> "written";
      case WAITING -> "waiting";
      case IN_MEMORY -> "joining";
      case SPLITTING -> "splitting";
      case DONE -> "done";
    };
  }
}
