package planwalk.visualizer.run.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/**
 * The outer rows that a picture's operator is running for, and the values that each passes down.
 */
public final class ScopeBand {
  public static final double HEIGHT = 34;

  private static final int MOST_SCOPES = 3;
  private static final double ARROW = 22;
  private static final double GAP = 6;

  /** One thing in the band: the width that it would like, and how to draw it. */
  private record Piece(double width, Consumer<Rect> draw) {}

  private final Sheet sheet;
  private final List<Piece> pieces = new ArrayList<>();

  private ScopeBand(Sheet sheet) {
    this.sheet = sheet;
  }

  public static void draw(Sheet sheet, List<View.Scope> scopes) {
    var band = new ScopeBand(sheet);
    int first = Math.max(0, scopes.size() - MOST_SCOPES);
    if (first > 0) {
      band.name("run/scope/rest", "+" + first + " …");
    }
    for (int i = first; i < scopes.size(); i++) {
      band.scope("run/scope/" + i, scopes.get(i));
    }
    band.name("run/scope/turn", scopes.getLast().turn());
    band.place(sheet.area().row(0, HEIGHT - 9));
  }

  private void scope(String key, View.Scope scope) {
    name(key + "/name", scope.source());
    Chip row = scope.row();
    if (row != null) {
      add(Sheet.chipWidth(row.label()) + GAP, at -> sheet.row(key + "/row", at, row, Look.PROBE));
    }
    if (!scope.passed().isEmpty()) {
      String values = String.join(", ", scope.passed());
      add(
          Sheet.chipWidth(values) + GAP,
          at -> sheet.tag(key + "/values", at, values, Styles.CODE, Look.CORRELATED));
    }
    add(
        ARROW,
        at -> sheet.link(key + "/down", at.leftMiddle(), at.rightMiddle(), Ink.CORRELATED, 1.5));
  }

  private void name(String key, String text) {
    add(
        Sheet.width(text, Styles.LABEL) + 1,
        at -> sheet.text(key, at, text, Styles.LABEL, Ink.MUTED, Align.LEFT));
  }

  private void add(double width, Consumer<Rect> draw) {
    pieces.add(new Piece(width, draw));
  }

  /** The widest pieces are cut short until all fit. */
  private void place(Rect line) {
    double cap = line.width();
    while (width(cap) > line.width()) {
      cap *= 0.95;
    }
    double x = 0;
    for (Piece piece : pieces) {
      double width = Math.min(cap, piece.width());
      piece.draw().accept(line.column(x, width));
      x += width + GAP;
    }
  }

  private double width(double cap) {
    return pieces.stream().mapToDouble(piece -> Math.min(cap, piece.width()) + GAP).sum();
  }
}
