package planwalk.visualizer.run.picture;

import java.util.Objects;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.SecondMatch;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** The row on which a single join fails, with an arrow to each of its two matches. */
final class SecondMatchPicture {
  private static final double GUTTER = 90;

  private SecondMatchPicture() {}

  static void draw(Sheet whole, SecondMatch clash) {
    whole.panel("run/flow", whole.area(), "");
    Sheet sheet = whole.zoomed(1.2);
    Rect body = sheet.area().inset(2 * Sheet.PADDING, 10).band(200);
    double width = (body.width() - GUTTER) / 2;
    var row = new GridPicture(sheet, clash.row(), body.height());
    var matches = new GridPicture(sheet, clash.matches(), body.height());
    Rect from = row.draw("run/row", null, body.column(0, width).below(13), Look.PROBE);
    matches.draw("run/answer", null, body.after(width + GUTTER), Look.ERROR);
    for (int i = 0; i < clash.matches().lines().size(); i++) {
      Rect to = Objects.requireNonNull(matches.place(i));
      sheet.arrow(
          "run/match/" + i,
          Objects.requireNonNullElse(row.place(0), from).rightMiddle(),
          to.leftMiddle(),
          Ink.ERROR);
    }
    Rect verdict = body.row(body.height() - 36, 34).inset(body.width() / 5, 0);
    sheet.tag(
        "run/verdict", verdict, "error: more than one row", Styles.STRONG_CODE, Look.ERROR.solid());
  }
}
