package planwalk.visualizer.run.parts;

import java.util.List;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;

/** The outer rows that a picture's operator is running for, and the values that each passes down. */
public final class ScopeBand {
  public static final double HEIGHT = 34;

  private static final int MOST_SCOPES = 2;
  private static final double ARROW = 22;
  private static final double WIDEST = 120;

  private final Sheet sheet;
  private Area rest;

  private ScopeBand(Sheet sheet) {
    this.sheet = sheet;
    this.rest = sheet.area().row(0, HEIGHT - 9);
  }

  public static void draw(Sheet sheet, List<View.Scope> scopes) {
    var band = new ScopeBand(sheet);
    int first = Math.max(0, scopes.size() - MOST_SCOPES);
    if (first > 0) {
      band.name("run/scope/rest", "+" + first + " …", WIDEST);
    }
    double widest = scopes.size() == 1 ? 2 * WIDEST : WIDEST;
    for (int i = first; i < scopes.size(); i++) {
      band.scope("run/scope/" + i, scopes.get(i), widest);
    }
    band.name("run/scope/turn", scopes.getLast().turn(), band.rest.width() - 8);
  }

  private void scope(String key, View.Scope scope, double widest) {
    name(key + "/name", scope.source(), widest * 0.6);
    Chip row = scope.row();
    if (row != null) {
      sheet.row(key + "/row", take(Sheet.chipWidth(row.label()) + 6, widest * 0.8), row, Look.PROBE);
    }
    if (!scope.passed().isEmpty()) {
      String values = String.join(", ", scope.passed());
      Area pill = take(Sheet.chipWidth(values) + 6, widest * 1.15);
      sheet.tag(key + "/values", pill, values, Styles.CODE, Look.CORRELATED);
    }
    Area arrow = take(ARROW, ARROW);
    sheet.link(key + "/down", arrow.leftMiddle(), arrow.rightMiddle(), Ink.CORRELATED, 1.5);
  }

  private void name(String key, String text, double widest) {
    Area place = take(Sheet.width(text, Styles.LABEL) + 1, widest);
    sheet.text(key, place, text, Styles.LABEL, Ink.MUTED, Align.LEFT);
  }

  private Area take(double wanted, double most) {
    Area place = rest.column(0, Math.min(wanted, most));
    rest = rest.after(place.width() + 6);
    return place;
  }
}
