package planwalk.visualizer.run.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.disk.DiskPicture;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.PageRow;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Flag;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** A hash join or a loop: memory above, with rows moving from left to right, and the disk below. */
final class JoinPicture {

  private static final double PAGE_PITCH = 31;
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

  void draw(View.Pseudocode code) {
    double diskHeight = DiskPicture.height(join.disk(), sheet.area().height());
    Layout layout = Layout.codeBesideDisk(sheet, code, diskHeight);
    Rect body = layout.open(sheet, join.frames(), code);
    DiskPicture.draw(sheet, layout.disk(), join.disk(), join.rowsPerPage(), join.input().page());
    memory(centred(BitsPicture.draw(sheet, body, join)));
  }

  /** In a tall panel, a join with few frames sits in the middle and not at the top. */
  private Rect centred(Rect body) {
    double lanes = new LanePicture(sheet, join, body).box().height();
    double used = Math.max(ROOMY_HEIGHT, lanes + FLAGS_HEIGHT);
    return body.band(Math.min(body.height(), used));
  }

  private void memory(Rect body) {
    double room = body.width() - 2 * GUTTER;
    Rect left = body.column(0, room * 0.215);
    Rect middle = body.column(left.width() + GUTTER, room * 0.485);
    Rect right = body.after(middle.right() - body.x() + GUTTER);
    // A hybrid join's other frames go under the input frame.
    Rect inputRoom = join.bypass() == null ? left : left.row(0, Math.min(left.height() - 56, 110));
    var inputFrame =
        new FramePicture(sheet, "run/input-frame", "Input frame", inputRoom, join.rowsPerPage());
    Rect current = inputFrame.input(join.input(), focus);
    if (join.input().tooMuch()) {
      Rect gutter = body.column(left.width() + 2, GUTTER - 4).row(0, inputFrame.frame().height());
      sheet.text("run/full", gutter.band(20), "no room", Styles.LABEL, Ink.ERROR, Align.CENTER);
    }

    if (join.workspace() instanceof Workspace.Partitions partitions) {
      Rect wide = middle.column(0, middle.width() + 110);
      pointIn(current, new LanePicture(sheet, join, wide).draw(), "");
      if (partitions.nullNoted()) {
        Rect pill = body.after(wide.right() - body.x() + 20).row(0, 23);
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
    Rect lane = lanes.draw();
    String name =
        "Output frame" + (focus != null && join.input().page().isSample() ? " · sample rows" : "");
    int lines = Math.max(join.rowsPerPage(), join.output().fresh());
    Rect made =
        new FramePicture(sheet, "run/output-frame", name, right, lines)
            .output(join.output(), focus);
    Workspace.Partitions bypass = join.bypass();
    boolean bypassed =
        bypass != null && bypass(left.below(inputFrame.frame().height() + 24), bypass, current);
    if (!bypassed) {
      pointIn(current, lane, searchLabel());
    }
    if (focus == null && lane != null && join.input().page().count() > 0) {
      sheet.arrow("run/in", inputFrame.frame().rightMiddle(), lane.leftMiddle(), Ink.BUILD);
    }
    if (made != null) {
      Rect from = lane == null ? lanes.box() : lane;
      sheet.arrow(
          "run/out",
          new Point(middle.right(), from.centerY()),
          new Point(right.x(), made.centerY()),
          FramePicture.tone(join));
    }
    if (join.workspace() instanceof Workspace.HashTable table) {
      flags(middle.row(lanes.box().height() + 8, 23), table, made);
    }
  }

  private String searchLabel() {
    return focus != null && focus.place().isPresent()
        ? "slot " + focus.place().getAsInt()
        : "compare";
  }

  private void pointIn(@Nullable Rect row, @Nullable Rect lane, String label) {
    if (row == null || focus == null) {
      return;
    }
    Ink tone = Look.of(focus.row()).ink();
    Rect gutter = new Rect(row.right() + 9, row.y(), GUTTER - 5, row.height());
    if (lane == null) {
      String why = focus.row().nullKey() ? "no key" : "";
      sheet.text("run/in/label", gutter, why, Styles.TAG, tone, Align.CENTER);
      return;
    }
    sheet.arrow("run/in", row.rightMiddle(), lane.leftMiddle(), tone);
    double top = Math.min(row.centerY(), lane.centerY()) - 21;
    Rect above = new Rect(gutter.x(), top, gutter.width(), 16);
    if (Sheet.width(label, Styles.TAG) <= above.width()) {
      sheet.text("run/in/label", above, label, Styles.TAG, tone, Align.CENTER);
    }
  }

  private void flags(Rect line, Workspace.HashTable table, @Nullable Rect made) {
    for (Flag flag : table.flags()) {
      boolean raised = table.raised().contains(flag);
      Rect pill =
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
                new Point(pill.centerX(), pill.bottom()),
                new Point(pill.centerX(), under),
                new Point(rise, under),
                new Point(rise, made.centerY() + 6)));
      }
    }
  }

  private static String flagText(Flag flag, boolean raised) {
    return switch (flag) {
      case HAS_NULL -> raised ? "build has NULL" : "build has no NULL";
      case IS_EMPTY -> raised ? "build is empty" : "build is not empty";
    };
  }

  /** Draws the frames of the partitions on disk, and says whether the row at hand went to one. */
  private boolean bypass(Rect area, Workspace.Partitions partitions, @Nullable Rect row) {
    List<Workspace.Bucket> buckets = partitions.buckets();
    List<Chips> frames = buckets.stream().map(bucket -> bucket.frames().getFirst()).toList();
    int now =
        (int)
            frames.stream()
                .takeWhile(frame -> focus == null || !frame.shown().contains(focus.row()))
                .count();
    boolean routed = now < frames.size();
    int room = Excerpt.fit(area.height() + 8, PAGE_PITCH);
    int start = Excerpt.start(frames.size(), room, routed ? now : 0);
    int count = frames.size() + partitions.unlisted();
    sheet.caption(
        "run/bypass",
        area,
        count == 1 ? "Frame for disk" : Words.number(count) + " frames for disk");
    PageRow pages = PageRow.of(sheet, frames, join.rowsPerPage(), area.width() - 24);
    for (int i = start; i < Math.min(frames.size(), start + room); i++) {
      Rect line = area.row((i - start) * PAGE_PITCH, PAGE_PITCH - 3);
      String number = Integer.toString(buckets.get(i).partition());
      sheet.text(
          "run/bypass/" + number,
          line.column(0, 22),
          number,
          Styles.CAPTION,
          Ink.MUTED,
          Align.LEFT);
      Rect place = line.column(24, pages.pageWidth());
      pages.page("run/frame/" + number, place, frames.get(i), Role.STREAMED, false, false);
      if (i == now && row != null) {
        sheet.turn("run/in", row.rightMiddle(), place.rightMiddle(), area.right() + 34, Ink.PROBE);
      }
    }
    return routed;
  }

  /** The pages that were in memory when it ran out, under the input frame that they go through. */
  private void waiting(Rect area, List<Chips> pages) {
    if (pages.isEmpty() || area.height() < 0) {
      return;
    }
    double pitch = PAGE_PITCH;
    boolean fits = pages.size() * pitch <= area.height() + 8;
    String count = Words.count(pages.size(), "page");
    sheet.caption("run/waiting", area, fits ? "Still to route" : count + " still to route");
    PageRow row = PageRow.of(sheet, pages, join.rowsPerPage(), area.width());
    for (int i = 0; i < Math.min(pages.size(), (int) ((area.height() + 8) / pitch)); i++) {
      Rect place = area.row(i * pitch, pitch - 3).column(0, row.pageWidth());
      row.page("run/waiting/" + i, place, pages.get(i), Role.HELD, false, false);
    }
  }
}
