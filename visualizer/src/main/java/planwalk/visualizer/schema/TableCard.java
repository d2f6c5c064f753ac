package planwalk.visualizer.schema;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.outline.Words;
import planwalk.planner.schema.Link;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/**
 * A table's box in the diagram.
 *
 * @param columns those that there is room for, in the table's order
 */
record TableCard(Table table, List<Integer> columns, Rect bounds) {
  private static final double HEADING = 24;
  private static final double LINE = 16;
  private static final double MARGIN = 3;
  private static final double PADDING = 8;
  private static final TextStyle DETAIL = TextStyle.SMALL.sized(11);

  /** The height with at most this many lines under the heading. */
  static double height(Table table, int lines) {
    return HEADING + (lines == 0 ? 0 : 2 * MARGIN + LINE * Math.min(lines, table.fields().size()));
  }

  /** Keys and references are the last columns to be left out. */
  static TableCard of(Table table, List<Link> links, int lines, Rect bounds) {
    int width = table.fields().size();
    List<Integer> shown =
        IntStream.range(0, width)
            .boxed()
            .sorted(Comparator.comparing(column -> !isLinked(table, column, links)))
            .limit(lines >= width ? width : Math.max(0, lines - 1))
            .sorted()
            .toList();
    return new TableCard(table, shown, bounds);
  }

  private static boolean isLinked(Table table, int column, List<Link> links) {
    return isKey(table, column)
        || links.stream()
            .anyMatch(
                it ->
                    (it.child().equals(table) && it.columns().contains(column))
                        || (it.parent().equals(table) && it.key().contains(column)));
  }

  private static boolean isKey(Table table, int column) {
    return table.keys().stream().anyMatch(key -> key.primary() && key.columns().contains(column));
  }

  /** The height at which a link meets a column, or the heading if it is left out. */
  double levelOf(int column) {
    return columns.contains(column)
        ? line(columns.indexOf(column)).centerY()
        : bounds.y() + HEADING / 2;
  }

  /** A link that has no arrow is written beside its column. */
  void draw(Sketch sketch, String key, List<Link> undrawn) {
    sketch.add(key, Box.of(bounds, Ink.SURFACE, Ink.LINE));
    Rect heading = bounds.row(0, HEADING);
    sketch.add(key + "/band", Box.of(heading, Ink.SHADE, Ink.LINE));
    String rows = Words.count(table.rowCount(), "row");
    pair(sketch, key + "/name", heading.inset(PADDING, 0), table.name(), TextStyle.LABEL, rows);
    for (int i = 0; i < columns.size(); i++) {
      int column = columns.get(i);
      Field field = table.fields().get(column);
      String detail =
          undrawn.stream()
              .filter(link -> link.child().equals(table) && link.columns().contains(column))
              .map(link -> "→ " + link.parent().name())
              .findFirst()
              .orElse(field.type().toString().replaceFirst("[ (].*", ""));
      TextStyle style = isKey(table, column) ? TextStyle.CODE_BOLD : TextStyle.CODE;
      pair(sketch, key + "/" + column, line(i), field.name(), style, detail);
    }
    List<String> rest =
        IntStream.range(0, table.fields().size())
            .filter(column -> !columns.contains(column))
            .mapToObj(column -> table.fields().get(column).name())
            .toList();
    if (!rest.isEmpty() && bounds.height() > HEADING) {
      String more = "… " + Words.count(rest.size(), columns.isEmpty() ? "column" : "more column");
      sketch
          .tip(String.join(", ", rest))
          .text(key + "/more", line(columns.size()), more, DETAIL, Ink.MUTED, Align.LEFT);
    }
  }

  /** A name, and beside it a detail if there is room. Both are shown on hover. */
  private static void pair(
      Sketch sketch, String key, Rect area, String name, TextStyle style, String detail) {
    Sketch pen = sketch.tip(name + "  " + detail);
    pen.text(key, area, name, style, Ink.TEXT, Align.LEFT);
    if (style.width(name) + PADDING + DETAIL.width(detail) <= area.width()) {
      pen.text(key + "/detail", area, detail, DETAIL, Ink.MUTED, Align.RIGHT);
    }
  }

  private Rect line(int index) {
    double top = bounds.y() + HEADING + MARGIN + index * LINE;
    return new Rect(bounds.x(), top, bounds.width(), LINE).inset(PADDING, 0);
  }
}
