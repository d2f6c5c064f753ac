package planwalk.visualizer.listing;

import java.util.List;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.TextStyle;

/**
 * One character of a listing.
 *
 * @param source for part of a correlated column's name, the node that gives the column; otherwise
 *     {@link Listing#NO_NODE}
 */
record Cell(int codePoint, Listing.Style style, int node, int source) {
  boolean isSpace() {
    return codePoint == ' ';
  }

  boolean isCorrelated() {
    return source != Listing.NO_NODE;
  }

  boolean looksLike(Cell other) {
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

  static String text(List<Cell> cells) {
    StringBuilder text = new StringBuilder();
    cells.forEach(cell -> text.appendCodePoint(cell.codePoint));
    return text.toString();
  }
}
