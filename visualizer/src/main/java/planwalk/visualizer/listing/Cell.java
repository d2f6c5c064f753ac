package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.List;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Figure;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;

/**
 * One character of a listing.
 *
 * @param source for part of a correlated column's name, the node that gives the column; otherwise
 *     {@link Listing#NO_NODE}
 */
record Cell(int codePoint, Listing.Style style, int node, int source) {
  static List<Cell> of(Listing.Run run, int source) {
    return Text.printable(run.text())
        .codePoints()
        .mapToObj(point -> new Cell(point, run.style(), run.node(), source))
        .toList();
  }

  /** Whether it says something, unlike the spaces and brackets that only give structure. */
  boolean isContent() {
    return " ()[]".indexOf(codePoint) < 0;
  }

  boolean isSpace() {
    return codePoint == ' ';
  }

  boolean isCorrelated() {
    return style == Listing.Style.CORRELATED;
  }

  /** Whether the two can be drawn as one text. */
  private boolean looksLike(Cell other) {
    return style == other.style && node == other.node && source == other.source;
  }

  TextStyle font(double size) {
    boolean isBold = style == Listing.Style.KEYWORD || isCorrelated();
    return (isBold ? TextStyle.CODE_BOLD : TextStyle.CODE).sized(size);
  }

  double width(double size) {
    return font(size).advance(codePoint);
  }

  static double width(List<Cell> cells, double size) {
    return cells.stream().mapToDouble(cell -> cell.width(size)).sum();
  }

  /** The cells in stretches, each of which is one {@link #figure}. */
  static List<List<Cell>> words(List<Cell> cells) {
    List<List<Cell>> words = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= cells.size(); to++) {
      if (to == cells.size() || !cells.get(to).looksLike(cells.get(from))) {
        words.add(cells.subList(from, to));
        from = to;
      }
    }
    return words;
  }

  static Figure figure(List<Cell> word, Point at, double size, Ink ink) {
    return new Text(at, text(word), word.getFirst().font(size), ink, Align.LEFT);
  }

  static String text(List<Cell> cells) {
    StringBuilder text = new StringBuilder();
    cells.forEach(cell -> text.appendCodePoint(cell.codePoint));
    return text.toString();
  }
}
