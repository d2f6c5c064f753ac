package planwalk.visualizer.run.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.parts.Area;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Marks;
import planwalk.visualizer.run.parts.PageRow;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Part;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.story.Numbers;

/** A join: memory above, with rows moving from left to right, and the disk below. */
final class JoinPicture {
  private static final double PANEL_GAP = 10;
  private static final double HEADER = 50;
  private static final double GUTTER = 62;
  private static final double FLAGS_HEIGHT = 40;
  private static final double ROOMY_HEIGHT = 250;

  private final Sheet sheet;
  private final JoinSnapshot join;
  private final @Nullable Focus focus;

  JoinPicture(Sheet sheet, JoinSnapshot join) {
    this.sheet = sheet;
    this.join = join;
    this.focus = join.focus();
  }

  void draw() {
    Area whole = sheet.area();
    double diskHeight = DiskPicture.height(join.disk(), whole.height());
    Area memory = whole.row(0, whole.height() - (diskHeight > 0 ? diskHeight + PANEL_GAP : 0));
    String frames = join.frames().isPresent() ? " · " + join.frames().getAsInt() + " FRAMES" : "";
    sheet.panel("run/memory", memory, "MEMORY" + frames);
    if (diskHeight > 0) {
      DiskPicture.draw(sheet, whole.below(whole.height() - diskHeight), join);
    }
    Area inner = memory.inset(Sheet.PADDING, 0);
    memory(centred(inner.row(HEADER, memory.height() - HEADER - 10)));
  }

  /** In a tall panel, a join with few frames sits in the middle and not at the top. */
  private Area centred(Area body) {
    double lanes = new LanePicture(sheet, join, body).box().height();
    double used = Math.max(ROOMY_HEIGHT, lanes + FLAGS_HEIGHT);
    return body.band(Math.min(body.height(), used));
  }

  private void memory(Area body) {
    double room = body.width() - 2 * GUTTER;
    Area left = body.column(0, room * 0.215);
    Area middle = body.column(left.width() + GUTTER, room * 0.485);
    Area right = body.after(middle.right() - body.x() + GUTTER);
    var inputFrame =
        new FramePicture(sheet, "run/input-frame", "Input frame", left, join.rowsPerPage());
    Area current = inputFrame.input(join.input(), focus);

    if (join.workspace() instanceof Workspace.Partitions partitions) {
      Area wide = middle.column(0, middle.width() + 110);
      pointIn(current, new LanePicture(sheet, join, wide).draw(), "");
      if (partitions.nullNoted()) {
        Area pill = body.after(wide.right() - body.x() + 20).row(0, 23);
        boolean now = focus != null && focus.row().nullKey();
        sheet.pill(
            "run/flag/" + Flag.HAS_NULL,
            pill,
            flagText(Flag.HAS_NULL, true),
            now ? Look.NULL.solid() : Look.NULL);
      }
      waiting(left.below(inputFrame.frame().height() + 26), partitions.waiting());
      return;
    }
    List<Flag> flags =
        join.workspace() instanceof Workspace.HashTable table ? table.flags() : List.of();
    double reserved = flags.isEmpty() ? 0 : FLAGS_HEIGHT;
    var lanes = new LanePicture(sheet, join, middle.row(0, middle.height() - reserved));
    Area lane = lanes.draw();
    String name =
        "Output frame" + (focus != null && join.input().page().isSample() ? " · sample rows" : "");
    int lines = Math.max(join.rowsPerPage(), join.output().fresh());
    Area made =
        new FramePicture(sheet, "run/output-frame", name, right, lines)
            .output(join.output(), focus);
    pointIn(current, lane, searchLabel());
    if (focus == null && lane != null) {
      sheet.arrow("run/in", inputFrame.frame().rightMiddle(), lane.leftMiddle(), Ink.BUILD);
    }
    if (made != null) {
      Area from = lane == null ? lanes.box() : lane;
      sheet.arrow(
          "run/out",
          new Point(middle.right(), from.midY()),
          new Point(right.x(), made.midY()),
          outputTone());
    }
    if (join.workspace() instanceof Workspace.HashTable table) {
      flags(middle.row(lanes.box().height() + 8, 23), table, made);
    }
    if (join.input().tooMuch()) {
      Area gutter = body.column(left.width() + 2, GUTTER - 4).row(0, inputFrame.frame().height());
      sheet.text("run/full", gutter.band(20), "no room", Styles.LABEL, Ink.ERROR, Align.CENTER);
    }
  }

  private String searchLabel() {
    return focus != null && focus.place().isPresent()
        ? "slot " + focus.place().getAsInt()
        : "compare";
  }

  private void pointIn(@Nullable Area row, @Nullable Area lane, String label) {
    if (row == null || focus == null) {
      return;
    }
    Ink tone = Look.of(focus.row()).ink();
    Area gutter = new Area(row.right() + 9, row.y(), GUTTER - 5, row.height());
    if (lane == null) {
      String why = focus.row().nullKey() ? "no key" : "";
      sheet.text("run/in/label", gutter, why, Styles.TAG, tone, Align.CENTER);
      return;
    }
    sheet.arrow("run/in", row.rightMiddle(), lane.leftMiddle(), tone);
    double top = Math.min(row.midY(), lane.midY()) - 21;
    Area above = new Area(gutter.x(), top, gutter.width(), 16);
    if (Sheet.width(label, Styles.TAG) <= above.width()) {
      sheet.text("run/in/label", above, label, Styles.TAG, tone, Align.CENTER);
    }
  }

  private Ink outputTone() {
    List<Part> parts = join.output().rows().getLast().parts();
    for (Part part : parts) {
      if (part instanceof Part.Added added) {
        return Marks.look(added).ink();
      }
    }
    boolean matched =
        focus != null && (!focus.matches().isEmpty() || join.matched().contains(focus.row().id()));
    return matched ? Ink.MATCH : Ink.MUTED;
  }

  private void flags(Area line, Workspace.HashTable table, @Nullable Area made) {
    for (Flag flag : table.flags()) {
      boolean raised = table.raised().contains(flag);
      Area pill =
          line.column(
              table.flags().indexOf(flag) * (line.width() + 10) / 2, (line.width() - 10) / 2);
      Look look = !raised ? Look.PLAIN : flag == Flag.HAS_NULL ? Look.NULL : Look.OUTLINED;
      sheet.pill("run/flag/" + flag, pill, flagText(flag, raised), look);
      if (focus != null && focus.cause() == flag && made != null) {
        double under = pill.bottom() + 8;
        double rise = made.x() - 26;
        sheet.dashes(
            "run/cause",
            look.ink(),
            List.of(
                new Point(pill.midX(), pill.bottom()),
                new Point(pill.midX(), under),
                new Point(rise, under),
                new Point(rise, made.midY() + 6)));
      }
    }
  }

  private static String flagText(Flag flag, boolean raised) {
    return switch (flag) {
      case HAS_NULL -> raised ? "build has NULL" : "build has no NULL";
      case IS_EMPTY -> raised ? "build is empty" : "build is not empty";
    };
  }

  /** The pages that were in memory when it ran out, under the input frame that they go through. */
  private void waiting(Area area, List<Chips> pages) {
    if (pages.isEmpty() || area.height() < 0) {
      return;
    }
    double pitch = 31;
    boolean fits = pages.size() * pitch <= area.height() + 8;
    String count = Numbers.counted(pages.size(), "page");
    sheet.caption("run/waiting", area, fits ? "Still to route" : count + " still to route");
    PageRow row = PageRow.of(sheet, pages, join.rowsPerPage(), area.width());
    for (int i = 0; i < Math.min(pages.size(), (int) ((area.height() + 8) / pitch)); i++) {
      Area place = area.row(i * pitch, pitch - 3).column(0, row.pageWidth());
      row.page("run/waiting/" + i, place, pages.get(i), Role.HELD, false, false);
    }
  }
}
