package planwalk.visualizer.run.picture;

import planwalk.visualizer.run.disk.DiskPicture;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** An index nested loop: three frames of memory, and the tree and its table on disk. */
final class IndexPicture {
  private static final double MEMORY_SHARE = 0.38;
  private static final double GUTTER = 34;

  private IndexPicture() {}

  static void draw(
      Sheet sheet, JoinSnapshot join, Chip outer, Disk.Tree tree, View.Pseudocode code) {
    double height = sheet.area().height();
    Layout layout = Layout.codeBesideMemory(sheet, height * (1 - MEMORY_SHARE) - Layout.GAP);
    Rect body = layout.open(sheet, join.frames(), code);
    DiskPicture.draw(sheet, layout.disk(), tree, join.rowsPerPage(), join.input().page());
    double width = (body.width() - 2 * GUTTER) * 0.28;
    Focus focus = join.focus();

    boolean matched = focus != null && !focus.matches().isEmpty();
    Chip shown = join.matched().contains(outer.id()) ? outer.signed("✓") : outer;
    Rect row =
        new FramePicture(sheet, "run/outer-frame", "Loop’s row", body.column(0, width), 1)
            .single(shown, (matched ? Look.MATCH : Look.of(outer)).solid());
    Rect middle = body.column(width + GUTTER, width);
    Rect current =
        new FramePicture(sheet, "run/input-frame", "From the data page", middle, join.rowsPerPage())
            .input(join.input(), focus);
    Rect out = body.after(2 * (width + GUTTER));
    Rect made =
        new FramePicture(sheet, "run/output-frame", "Output frame", out, join.rowsPerPage())
            .output(join.output(), focus);
    if (current != null) {
      sheet.curve(
          "run/match", row.rightMiddle(), current.leftMiddle(), matched ? Ink.MATCH : Ink.ERROR);
    }
    if (current != null && made != null) {
      sheet.arrow(
          "run/out",
          current.rightMiddle(),
          new Point(out.x(), made.centerY()),
          FramePicture.tone(join));
    }
  }
}
