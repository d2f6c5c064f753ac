package planwalk.visualizer.run.picture;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.visualizer.run.disk.DiskPicture;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** A merge join: the two sorted sides as columns, a cursor on each, and what the join makes. */
final class MergePicture {
  private static final double PITCH = 29;
  private static final double BETWEEN = 78;
  private static final double GUTTER = 30;

  private final Sheet sheet;
  private final JoinSnapshot join;
  private final Workspace.Cursors cursors;
  private final @Nullable Focus focus;

  MergePicture(Sheet sheet, JoinSnapshot join, Workspace.Cursors cursors) {
    this.sheet = sheet;
    this.join = join;
    this.cursors = cursors;
    this.focus = join.focus();
  }

  void draw(View.Pseudocode code) {
    Layout layout =
        Layout.codeBesideMemory(sheet, DiskPicture.height(join.disk(), sheet.area().height()));
    Rect body = layout.open(sheet, join.frames(), code);
    DiskPicture.draw(sheet, layout.disk(), join.disk(), join.rowsPerPage(), Chips.NONE);
    body = BitsPicture.draw(sheet, body, join);
    double width = (body.width() - BETWEEN - GUTTER) * 0.28;
    Rect left = body.column(0, width);
    Rect right = body.column(width + BETWEEN, width);
    Map<Chip, Rect> places = new HashMap<>();
    boolean holdsLeft = cursors.held().side() == Side.LEFT;
    Rect heldCursor = column(holdsLeft ? left : right, cursors.held(), Role.HELD, places);
    Rect streamedCursor =
        column(holdsLeft ? right : left, cursors.streamed(), Role.STREAMED, places);
    compare(heldCursor, streamedCursor, places);

    Rect out = body.after(right.right() - body.x() + GUTTER);
    int lines = Math.max(join.rowsPerPage(), join.output().fresh());
    Rect made =
        new FramePicture(sheet, "run/output-frame", "Output frame", out, lines)
            .output(join.output(), focus);
    if (made != null
        && focus != null
        && (focus.row().side() == Side.RIGHT || !focus.matches().isEmpty())) {
      Point from = new Point(right.right(), (holdsLeft ? streamedCursor : heldCursor).centerY());
      sheet.arrow("run/out", from, new Point(out.x(), made.centerY()), FramePicture.tone(join));
    }
  }

  /** Draws one side, notes where its rows are, and gives the line that its cursor is on. */
  private Rect column(Rect area, Workspace.Sorted side, Role role, Map<Chip, Rect> places) {
    String key = "run/sorted/" + role;
    int lines = Excerpt.fit(area.height() - 8, PITCH);
    double pitch = (area.height() - 8) / lines;
    sheet.caption(
        key + "/name",
        area.column(0, area.width() + GUTTER - 4),
        cursors.sampled() ? "Sample of " + side.name() : side.name());
    sheet.frame(key, area);
    Rect inner = area.inset(4, 4);
    int start = Math.max(0, side.cursor() - Math.max((lines - 1) / 2, lines - 4));
    Rect cursor = inner.row((side.cursor() - start) * pitch, pitch);
    sheet.highlight(key + "/cursor", cursor);
    sheet.text(
        key + "/pointer", cursor.column(0, 16), "›", Styles.LIT_CODE, Ink.TEXT, Align.CENTER);
    for (int i = start; i < Math.min(side.rows().size(), start + lines); i++) {
      Chip row = side.rows().get(i);
      Rect place = inner.row((i - start) * pitch, pitch).inset(0, 3).column(16, inner.width() - 20);
      boolean ticked = role == Role.HELD && join.matched().contains(row.id());
      String rowKey = role == Role.HELD ? Keys.row(row) : Keys.input(row);
      sheet.row(rowKey, place, ticked ? row.signed("✓") : row, look(row, i < side.cursor()));
      places.put(row, place);
    }
    return cursor;
  }

  private Look look(Chip row, boolean passed) {
    if (focus != null && focus.matches().contains(row)) {
      return Look.MATCH.solid();
    }
    if (focus != null && focus.row().equals(row)) {
      return Look.of(row).solid();
    }
    boolean inBlock =
        focus == null && row.role() == Role.HELD && cursors.block().contains(row.id());
    if (inBlock) {
      return Look.of(row).solid();
    }
    return passed ? Look.of(row).faded() : Look.of(row);
  }

  private void compare(Rect held, Rect streamed, Map<Chip, Rect> places) {
    if (focus == null || focus.row().role() == Role.HELD) {
      return;
    }
    boolean holdsLeft = held.x() < streamed.x();
    double near = holdsLeft ? held.right() + 4 : held.x() - 4;
    Point to = new Point(holdsLeft ? streamed.x() - 4 : streamed.right() + 4, streamed.centerY());
    for (Chip match : focus.matches()) {
      Rect place = places.get(match);
      if (place != null) {
        Point from = new Point(near, place.centerY());
        sheet.curve("run/match/" + match.id(), from, to, Ink.MATCH);
      }
    }
    if (focus.matches().isEmpty() && !focus.remark().isEmpty()) {
      sheet.curve("run/miss", new Point(near, held.centerY()), to, Ink.ERROR);
    }
    double top = Math.min(held.centerY(), streamed.centerY()) - 20;
    Ink ink = focus.matches().isEmpty() ? Ink.ERROR : Ink.MATCH;
    Rect label = new Rect(Math.min(near, to.x()) + 2, top, BETWEEN - 4, 16);
    sheet.text("run/remark", label, focus.remark(), Styles.TAG, ink, Align.CENTER);
  }
}
