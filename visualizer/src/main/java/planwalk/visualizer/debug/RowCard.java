package planwalk.visualizer.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.lineage.TableRows;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/**
 * A few rows under their column names, with their numbers down the left. What does not fit is
 * counted, and the columns that the plan reads are the last to go.
 *
 * @param numbers the rows' positions, from 0
 * @param total how many rows there are, which may be more than are numbered
 */
record RowCard(
    String name,
    List<Field> fields,
    List<Integer> favoured,
    List<Integer> numbers,
    IntFunction<List<@Nullable Object>> values,
    long total,
    Ink fill) {
  static final double PITCH = 21;

  private static final double PADDING = 14;
  private static final double WIDEST_COLUMN = 420;
  private static final double CROWDED_COLUMN = 190;
  private static final double WIDEST_NAME = 170;
  private static final double ROOM_FOR_THE_REST = 40;
  private static final TextStyle VALUE = TextStyle.CODE.sized(13);

  static RowCard of(TableRows rows) {
    return new RowCard(
        rows.use() + (rows.onlyTested() ? " (tested)" : ""),
        rows.table().fields(),
        rows.columnsRead(),
        rows.numbers(),
        rows::values,
        rows.count(),
        rows.onlyTested() ? Ink.PANEL : Ink.SHADE);
  }

  /** The row that the question is about. */
  static RowCard asked(
      String name,
      List<Field> fields,
      List<Integer> favoured,
      int number,
      List<@Nullable Object> row) {
    return new RowCard(name, fields, favoured, List.of(number), _ -> row, 1, Ink.HIGHLIGHT);
  }

  /** The lines that show all that is known, the heading among them. */
  int lines() {
    return 1 + numbers.size() + (total > numbers.size() ? 1 : 0);
  }

  /** The fewest lines that show a row and say how many there are. */
  int leastLines() {
    return Math.min(3, lines());
  }

  double wholeWidth() {
    return nameWidth() + Arrays.stream(widths(numbers.stream().map(values::apply).toList())).sum();
  }

  void draw(Sketch sketch, String key, Rect area, int lines) {
    int count = total <= lines - 1 ? (int) total : Math.min(numbers.size(), lines - 2);
    List<List<@Nullable Object>> rows = numbers.stream().limit(count).map(values::apply).toList();
    double[] widths = widths(rows);
    if (Arrays.stream(widths).sum() > area.width() - nameWidth() + 1) {
      widths = Arrays.stream(widths).map(it -> Math.min(it, CROWDED_COLUMN)).toArray();
    }
    List<Integer> columns = fitting(widths, area.width() - nameWidth());
    Rect line = area.row(0, PITCH);
    Rect first = new Rect(area.x() + 6, area.y(), nameWidth() - PADDING, PITCH);
    sketch.text(key + "/name", first, name, TextStyle.LABEL, Ink.TEXT, Align.LEFT);
    for (int i = 0; i < count; i++) {
      double down = (i + 1) * PITCH;
      sketch.add(key + "/" + i, Box.of(line.moved(0, down).inset(0, 1), fill, Ink.NONE).rounded(4));
      sketch.text(
          key + "/" + i + "/number",
          first.moved(0, down),
          label(numbers.get(i)),
          TextStyle.SMALL,
          Ink.MUTED,
          Align.LEFT);
    }
    double x = area.x() + nameWidth();
    for (int column : columns) {
      Rect cell = new Rect(x, area.y(), widths[column] - PADDING, PITCH);
      sketch.text(
          key + "/column" + column,
          cell,
          fields.get(column).name(),
          TextStyle.CODE,
          Ink.MUTED,
          Align.LEFT);
      for (int i = 0; i < count; i++) {
        Ink ink = rows.get(i).get(column) == null ? Ink.NULL : Ink.TEXT;
        sketch.text(
            key + "/" + i + "/" + column,
            cell.moved(0, (i + 1) * PITCH),
            text(rows.get(i), column),
            VALUE,
            ink,
            Align.LEFT);
      }
      x += widths[column];
    }
    if (columns.size() < fields.size()) {
      int hidden = fields.size() - columns.size();
      sketch
          .tip(Words.count(hidden, "more column"))
          .text(
              key + "/columns",
              line.inset(6, 0).rightMiddle(),
              "+" + hidden,
              TextStyle.SMALL,
              Ink.MUTED,
              Align.RIGHT);
    }
    if (count < total) {
      String more = "… " + Words.count(total - count, "more row");
      sketch.text(
          key + "/more",
          line.moved(0, (count + 1) * PITCH).inset(6, 0),
          more,
          TextStyle.SMALL,
          Ink.MUTED,
          Align.LEFT);
    }
  }

  private List<Integer> fitting(double[] widths, double room) {
    double left = Arrays.stream(widths).sum() <= room + 1 ? room + 1 : room - ROOM_FOR_THE_REST;
    List<Integer> columns = new ArrayList<>();
    for (int column :
        Stream.concat(favoured.stream(), IntStream.range(0, widths.length).boxed())
            .distinct()
            .toList()) {
      if (widths[column] > left) {
        break;
      }
      left -= widths[column];
      columns.add(column);
    }
    return columns.stream().sorted().toList();
  }

  private double[] widths(List<List<@Nullable Object>> rows) {
    double[] widths = new double[fields.size()];
    for (int column = 0; column < widths.length; column++) {
      double widest = TextStyle.CODE.width(fields.get(column).name());
      for (List<@Nullable Object> row : rows) {
        widest = Math.max(widest, VALUE.width(text(row, column)));
      }
      widths[column] = Math.min(WIDEST_COLUMN, Math.ceil(widest) + PADDING);
    }
    return widths;
  }

  private double nameWidth() {
    double widest =
        Math.max(TextStyle.LABEL.width(name), TextStyle.SMALL.width(label(numbers.getLast())));
    return Math.min(WIDEST_NAME, Math.ceil(widest) + PADDING + 6);
  }

  private static String label(int number) {
    return "row " + Words.number(number + 1);
  }

  private String text(List<@Nullable Object> row, int column) {
    return Values.format(row.get(column), fields.get(column).type());
  }
}
