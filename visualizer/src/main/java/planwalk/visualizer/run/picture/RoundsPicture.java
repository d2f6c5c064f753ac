package planwalk.visualizer.run.picture;

import java.util.List;
import java.util.Objects;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.parts.CodePanel;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Layout;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.run.snapshot.RoundsSnapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;

/** A recursive query: its latest rounds from left to right, each feeding the next. */
final class RoundsPicture {
  private static final double ARROW = 40;
  private static final double WIDEST = 300;
  private static final double LEAST_HEIGHT = 110;

  private RoundsPicture() {}

  static void draw(Sheet sheet, RoundsSnapshot snapshot, View.Pseudocode code) {
    Layout layout = Layout.codeBesideDisk(sheet, code, 0);
    sheet.panel("run/rounds", layout.memory(), "ROUNDS");
    CodePanel.draw(sheet, layout.code(), code);
    Rect body = layout.memory().inset(Sheet.PADDING, 0).row(28, layout.memory().height() - 38);
    double needed =
        snapshot.rounds().stream()
            .map(RoundsSnapshot.Round::rows)
            .filter(Objects::nonNull)
            .mapToDouble(rows -> new GridPicture(sheet, rows, body.height()).width())
            .reduce(0, Math::max);
    int room = Excerpt.fit(body.width() + ARROW, Math.min(WIDEST, needed) + ARROW);
    double pitch = (body.width() + ARROW) / room;
    List<RoundsSnapshot.Round> shown =
        Excerpt.around(snapshot.rounds(), room, snapshot.rounds().size() - 1);
    double tallest =
        shown.stream()
            .map(RoundsSnapshot.Round::rows)
            .filter(Objects::nonNull)
            .mapToDouble(rows -> new GridPicture(sheet, rows, body.height()).height())
            .reduce(LEAST_HEIGHT, Math::max);
    Rect band = body.band(tallest);
    for (int i = 0; i < shown.size(); i++) {
      RoundsSnapshot.Round round = shown.get(i);
      String key = "run/round/" + round.number();
      Rect place = band.column(i * pitch, pitch - ARROW);
      Grid rows = round.rows();
      if (rows == null) {
        Rect frame = place.row(GridPicture.CAPTION, 62);
        sheet.caption(key + "/name", frame, "Round " + round.number());
        sheet.tag(key, frame, "about to run", Styles.NOTE, Look.PLAIN);
      } else {
        boolean feeds = i == shown.size() - 2;
        new GridPicture(sheet, rows, body.height())
            .draw(key, null, place, feeds ? Look.CORRELATED : Look.ROW);
      }
      if (i > 0) {
        double level = place.y() + GridPicture.CAPTION + 31;
        Ink ink = i == shown.size() - 1 ? Ink.CORRELATED : Ink.MUTED;
        sheet.arrow(
            key + "/step", new Point(place.x() - ARROW, level), new Point(place.x(), level), ink);
      }
    }
    sheet.panel("run/result", layout.disk(), "THE RESULT SO FAR");
    Rect result = layout.disk().inset(Sheet.PADDING, 0).below(44);
    sheet.text(
        "run/result/rows",
        result.row(0, 32),
        Words.count(snapshot.rows(), "row"),
        Styles.FIGURE,
        Ink.TEXT,
        Align.LEFT);
    sheet.text(
        "run/result/note",
        result.row(34, 18),
        "all the rounds together",
        Styles.CAPTION,
        Ink.MUTED,
        Align.LEFT);
  }
}
