package planwalk.visualizer.run.picture;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.TextStyle;

/** A result, an error or a gap: any error first, then a table, and the counters at the side. */
final class NoticePicture {
  private static final double FIGURES_WIDTH = 130;
  private static final double FIGURE_PITCH = 62;
  private static final double LINE_HEIGHT = 22;

  private NoticePicture() {}

  static void draw(Sheet sheet, Notice notice) {
    Rect whole = sheet.area();
    boolean counted = !notice.figures().isEmpty();
    Rect main = whole.column(0, whole.width() - (counted ? FIGURES_WIDTH + 20 : 0));
    sheet.panel("run/flow", main, "");
    Rect body = main.inset(Sheet.PADDING, 10);
    if (!notice.failure().isEmpty()) {
      Rect top = body.below(notice.grid() == null ? body.height() / 3 : 4);
      body = body.below(failure(sheet, top, notice.failure()) + 14);
    }
    Grid grid = notice.grid();
    if (grid != null) {
      var table = new GridPicture(sheet, grid, body.height());
      double width = Math.min(body.width(), Math.max(table.width(), 340));
      Rect place = body.column((body.width() - width) / 2, width).band(table.height());
      table.draw("run/notice", null, place, Look.ROW);
    }
    Rect side =
        whole.after(whole.width() - FIGURES_WIDTH).band(notice.figures().size() * FIGURE_PITCH);
    for (int i = 0; i < notice.figures().size(); i++) {
      Notice.Figure figure = notice.figures().get(i);
      Rect place = side.below(i * FIGURE_PITCH);
      String key = "run/figure/" + figure.meaning();
      sheet.text(
          key, place.row(0, 30), Words.number(figure.value()), Styles.FIGURE, Ink.TEXT, Align.LEFT);
      sheet.text(
          key + "/name",
          place.row(30, 18),
          figure.meaning(),
          Styles.CAPTION,
          Ink.MUTED,
          Align.LEFT);
    }
  }

  /** Draws the error's card, and gives its height. */
  private static double failure(Sheet sheet, Rect area, List<String> paragraphs) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : paragraphs) {
      lines.addAll(Sheet.wrap(paragraph, Styles.BODY, area.width() - 32, 3));
    }
    Rect card = area.row(0, lines.size() * LINE_HEIGHT + 24);
    sheet.box("run/error", card, Look.ERROR, 8);
    for (int i = 0; i < lines.size(); i++) {
      Rect line = card.inset(16, 12).row(i * LINE_HEIGHT, LINE_HEIGHT);
      TextStyle style = i == 0 ? Styles.HEADING : Styles.BODY;
      sheet.text(
          "run/error/" + i, line, lines.get(i), style, i == 0 ? Ink.ERROR : Ink.TEXT, Align.LEFT);
    }
    return card.height();
  }
}
