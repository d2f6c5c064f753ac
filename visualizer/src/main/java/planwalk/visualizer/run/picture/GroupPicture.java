package planwalk.visualizer.run.picture;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.disk.DiskPicture;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.RowStrip;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.GroupSnapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** An aggregate or a set operation: a page, the table of groups, and where the groups go. */
final class GroupPicture {
  private static final double GUTTER = 58;
  private static final double PITCH = 33;
  private static final double NAME_WIDTH = 74;

  private final Sheet sheet;
  private final GroupSnapshot groups;

  GroupPicture(Sheet sheet, GroupSnapshot groups) {
    this.sheet = sheet;
    this.groups = groups;
  }

  void draw(View.Pseudocode code) {
    Layout layout =
        Layout.codeBesideDisk(
            sheet, code, DiskPicture.height(groups.disk(), sheet.area().height() * 0.9));
    Rect inner = layout.open(sheet, groups.frames(), code);
    Rect body = inner.row(-GridPicture.CAPTION, inner.height() + GridPicture.CAPTION + 2);
    DiskPicture.draw(sheet, layout.disk(), groups.disk(), groups.rowsPerPage(), Chips.NONE);

    // While the groups spill, all three columns are in use. Otherwise one side is idle.
    boolean spilling = !groups.partitions().isEmpty();
    double width = spilling ? (body.width() - 2 * GUTTER) / 3 : (body.width() - GUTTER) / 2;
    Grid input = groups.input();
    Grid output = groups.output();
    Rect middle = body.column(output == null ? width + GUTTER : 0, width);
    var table = new GridPicture(sheet, groups.groups(), body.height(), focus());
    Rect box = table.draw("run/groups", null, middle, Look.BUILD);
    if (groups.tooMany()) {
      sheet.outline("run/groups/alarm", box, Ink.ERROR);
      Rect gutter = new Rect(box.x() - GUTTER, box.y(), GUTTER, 24);
      sheet.text("run/full", gutter, "no room", Styles.LABEL, Ink.ERROR, Align.CENTER);
    }
    if (input == null && output == null) {
      idle(body.column(0, width));
    }
    if (input != null) {
      var page = new GridPicture(sheet, input, body.height());
      page.draw("run/in0", null, body.column(0, width), Look.ROW);
      for (int i = 0; i < groups.routes().size(); i++) {
        link("run/route/" + i, page.place(i), table.place(groups.routes().get(i)), Ink.BUILD);
      }
    }
    if (output != null) {
      var page = new GridPicture(sheet, output, body.height());
      Rect frame = page.draw("run/out", null, body.after(width + GUTTER), Look.ROW);
      sheet.arrow(
          "run/arrow/out",
          new Point(middle.right(), frame.centerY()),
          frame.leftMiddle(),
          Ink.MUTED);
    }
    if (spilling) {
      List<Rect> frames = partitions(inner.after(2 * (width + GUTTER)));
      for (int i = 0; i < groups.targets().size(); i++) {
        int target = groups.targets().get(i);
        Rect frame = target >= 0 && target < frames.size() ? frames.get(target) : null;
        link("run/spill/" + i, table.place(i), frame, Ink.MUTED);
      }
    }
  }

  /** The line of the table to keep in view. */
  private int focus() {
    return groups.routes().stream().reduce(groups.targets().size() - 1, Math::max);
  }

  private void idle(Rect area) {
    new FramePicture(
            sheet, "run/in0", "Input frame", area.below(GridPicture.CAPTION), groups.rowsPerPage())
        .filling(Chips.NONE);
  }

  private void link(String key, @Nullable Rect from, @Nullable Rect to, Ink ink) {
    if (from != null && to != null) {
      sheet.arrow(key, from.rightMiddle(), to.leftMiddle(), ink);
    }
  }

  private List<Rect> partitions(Rect area) {
    List<Chips> frames = groups.partitions();
    boolean all = frames.size() <= Excerpt.fit(area.height() - 8, PITCH);
    int count = all ? frames.size() : Excerpt.fit(area.height() - 26, PITCH);
    Rect box = area.row(0, count * PITCH + (all ? 8 : 26));
    sheet.caption("run/lanes/name", box, "An output frame for each partition");
    sheet.frame("run/lanes", box);
    List<Rect> lines = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Rect line = box.inset(6, 4).row(i * PITCH, PITCH).band(PITCH - 3);
      String key = "run/frame/" + i;
      sheet.text(
          key + "/name",
          line.column(2, NAME_WIDTH - 4),
          "Partition " + i,
          Styles.CAPTION,
          Ink.MUTED,
          Align.LEFT);
      Rect frame = line.after(NAME_WIDTH);
      sheet.frame(key, frame);
      RowStrip.filling(frame.inset(3, 3), groups.rowsPerPage(), RowStrip.keyWidth(frames), 3)
          .draw(
              sheet,
              key,
              frames.get(i),
              _ -> false,
              (row, place) -> sheet.row(Keys.row(row), place, row, Look.of(row)));
      lines.add(line.inset(-6, 0));
    }
    if (!all) {
      Rect note = box.inset(8, 4).below(count * PITCH);
      sheet.text("run/lanes/rest", note, "… more frames", Styles.NOTE, Ink.MUTED, Align.LEFT);
    }
    return lines;
  }
}
