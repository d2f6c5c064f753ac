package planwalk.visualizer.run.picture;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import planwalk.executor.trace.Task;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.WorkersSnapshot.Matrix;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.TextStyle;
import planwalk.visualizer.story.Numbers;
import planwalk.visualizer.story.WorkerNames;

/** Who sent how many rows to whom. The more rows, the darker the cell. */
final class MatrixPicture {
  private static final double NAMES = 22;
  private static final double TOP = 66;
  private static final double LINE = 18;
  private static final double WIDEST_CELL = 54;
  private static final double LEAST_WIDTH = 160;
  private static final double MOST_CELLS_WIDTH = 296;

  private MatrixPicture() {}

  static double width(Matrix matrix) {
    double cells = Math.min(MOST_CELLS_WIDTH, matrix.receivers().size() * WIDEST_CELL);
    return Math.max(LEAST_WIDTH, NAMES + cells + 2 * 8);
  }

  static void draw(Sheet sheet, Rect panel, Matrix matrix, Look look) {
    sheet.panel("run/matrix", panel, "ROWS SENT");
    Rect body = panel.inset(8, 0);
    sheet.text(
        "run/matrix/axes",
        panel.inset(Sheet.PADDING, 0).row(26, LINE),
        "from ↓   to →",
        Styles.CAPTION,
        Ink.MUTED,
        Align.LEFT);
    int columns = matrix.receivers().size();
    double across =
        Math.min(columns == 1 ? 2 * WIDEST_CELL : WIDEST_CELL, (body.width() - NAMES) / columns);
    double room = body.height() - TOP - matrix.totals().size() * LINE - 16;
    double down =
        Math.min(Math.min(WIDEST_CELL, Math.max(across, LINE)), room / matrix.senders().size());
    Rect cells = body.after(NAMES).below(TOP);
    for (int to = 0; to < columns; to++) {
      int worker = matrix.receivers().get(to);
      String name = worker == Task.COORDINATOR ? "coordinator" : String.valueOf(worker);
      name(
          sheet,
          "run/matrix/to/" + worker,
          cells.row(-LINE, LINE).column(to * across, across),
          name);
    }
    long most =
        matrix.rows().stream().flatMap(List::stream).mapToLong(Long::longValue).max().orElse(0);
    for (int from = 0; from < matrix.senders().size(); from++) {
      int sender = matrix.senders().get(from);
      Rect line = cells.row(from * down, down);
      name(
          sheet,
          "run/matrix/from/" + sender,
          line.column(-NAMES, NAMES - 2),
          sender == Task.COORDINATOR ? "C" : String.valueOf(sender));
      for (int to = 0; to < columns; to++) {
        Cell cell =
            new Cell(sender, matrix.receivers().get(to), matrix.rows().get(from).get(to), most);
        cell.draw(sheet, line.column(to * across, across), look);
      }
    }
    Rect foot = panel.inset(Sheet.PADDING, 0).below(TOP + matrix.senders().size() * down + 8);
    for (int i = 0; i < matrix.totals().size(); i++) {
      String total = matrix.totals().get(i);
      sheet
          .explaining(total)
          .text(
              "run/matrix/total/" + i,
              foot.row(i * LINE, LINE),
              total,
              i == 0 ? Styles.LABEL : Styles.CAPTION,
              i == 0 ? Ink.TEXT : Ink.MUTED,
              Align.LEFT);
    }
  }

  private static void name(Sheet sheet, String key, Rect area, String name) {
    sheet.text(key, area, name, Styles.SMALL_CODE, Ink.MUTED, Align.CENTER);
  }

  /** A count that has no room to be written is left to the shade, and to the tooltip. */
  private record Cell(int from, int to, long rows, long most) {
    void draw(Sheet plain, Rect area, Look look) {
      String key = "run/matrix/" + from + "/" + to;
      String way = from == to ? " stayed on " : " from " + WorkerNames.of(from) + " to ";
      Sheet sheet = plain.tipped(Words.count(rows, "row") + way + WorkerNames.of(to));
      Rect box = area.inset(0.75, 0.75);
      sheet.box(
          key,
          box,
          new Look(
              from == to ? Ink.PANEL : Ink.SURFACE,
              from == to ? Ink.LINE : Ink.BORDER,
              Ink.TEXT,
              1),
          3);
      if (rows == 0) {
        return;
      }
      if (from != to) {
        sheet.box(
            key + "/shade",
            box,
            new Look(look.border(), Ink.NONE, Ink.TEXT, 0.06 + 0.34 * rows / most),
            3);
      }
      TextStyle style =
          area.width() >= 40 && area.height() >= 24 && most < 1000
              ? Styles.CODE
              : Styles.SMALL_CODE;
      Stream.<LongFunction<String>>of(Words::number, Numbers::brief)
          .filter(spelling -> Sheet.width(spelling.apply(most), style) <= area.width() - 2)
          .findFirst()
          .map(spelling -> spelling.apply(rows))
          .filter(text -> Sheet.width(text, style) <= area.width() - 2)
          .ifPresent(
              text ->
                  sheet.text(
                      key + "/rows",
                      area,
                      text,
                      style,
                      from == to ? Ink.MUTED : Ink.TEXT,
                      Align.CENTER));
    }
  }
}
