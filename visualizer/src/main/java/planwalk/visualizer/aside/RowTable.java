package planwalk.visualizer.aside;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.executor.Result;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Box;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Line;
import planwalk.visualizer.scene.Picture;
import planwalk.visualizer.scene.Point;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Sketch;
import planwalk.visualizer.scene.TextStyle;

/** Rows of a result in headed sections. What does not fit is counted in its place. */
record RowTable(List<Field> fields, List<Section> sections) implements Picture {
  /** No more of a section's rows than this are ever drawn. */
  private static final int MOST_ROWS = 200;

  private static final double PITCH = 23;
  private static final double PADDING = 9;
  private static final double SIGN_WIDTH = 20;
  private static final double WIDEST_COLUMN = 240;
  private static final double NARROWEST_COLUMN = 56;
  private static final double NARROWEST_TABLE = 240;

  /** The most spare room that a column takes. */
  private static final double AIR = 60;

  private static final TextStyle VALUE = TextStyle.CODE.sized(13);
  private static final TextStyle NAME = TextStyle.CODE_BOLD;

  /**
   * Some rows, and what they have in common.
   *
   * @param sign stands before each row, so that its fill is not the only sign
   * @param rows the first few of {@code total}
   * @param places how many rows to leave room for, so as to stay level with another table
   */
  record Section(
      String heading,
      String sign,
      Ink fill,
      List<List<@Nullable Object>> rows,
      int total,
      int places) {
    static Section of(String heading, String sign, Ink fill, Result result, List<Integer> rows) {
      List<List<@Nullable Object>> first = rows.stream().limit(MOST_ROWS).map(result::row).toList();
      return new Section(heading, sign, fill, first, rows.size(), rows.size());
    }

    /** In an order that puts a row beside its counterpart, if they start alike. */
    Section levelWith(int otherTotal) {
      List<List<@Nullable Object>> sorted =
          rows.stream().sorted(Comparator.comparing(Object::toString)).toList();
      return new Section(heading, sign, fill, sorted, total, Math.max(total, otherTotal));
    }

    private int lines() {
      return Math.min(places, MOST_ROWS);
    }
  }

  RowTable {
    sections = sections.stream().filter(section -> section.places > 0).toList();
  }

  /** The rows of the first result that the second has too. */
  static List<Integer> shared(RowDifference difference) {
    BitSet rows = new BitSet();
    rows.set(0, difference.first().rowCount());
    difference.onlyInFirst().forEach(rows::clear);
    return rows.stream().boxed().toList();
  }

  /** The room that shows every row and column. */
  Rect size() {
    int lines = 1 + Math.max(1, sections.stream().mapToInt(section -> 1 + section.lines()).sum());
    return new Rect(0, 0, SIGN_WIDTH + Arrays.stream(naturalWidths()).sum(), lines * PITCH);
  }

  @Override
  public Scene at(double width, double height) {
    Sketch sketch = new Sketch(width, height);
    Rect whole = size();
    sketch.wants(whole.width(), whole.height());
    double[] widths = widths(width - SIGN_WIDTH);
    double used = Math.max(NARROWEST_TABLE, SIGN_WIDTH + Arrays.stream(widths).sum());
    Rect line = new Rect(0, 0, Math.min(width, used), PITCH);
    header(sketch, line, widths);
    int[] allowed = allowance((int) (height / PITCH) - 1 - sections.size());
    line = line.moved(0, PITCH);
    if (sections.isEmpty()) {
      sketch.text(
          "empty",
          line.after(SIGN_WIDTH),
          "No rows",
          TextStyle.LABEL.sized(18),
          Ink.TEXT,
          Align.LEFT);
    }
    for (int i = 0; i < sections.size(); i++) {
      section(sketch, "section" + i, sections.get(i), line, allowed[i], widths);
      line = line.moved(0, (1 + allowed[i]) * PITCH);
    }
    return sketch.scene();
  }

  /** Deals out the lines a round at a time. Rows that are picked out get three in each round. */
  private int[] allowance(int lines) {
    int[] allowed = new int[sections.size()];
    int left = lines;
    for (int round = 0; round < 3 * lines; round++) {
      for (int i = 0; i < allowed.length && left > 0; i++) {
        Section section = sections.get(i);
        if (allowed[i] < section.lines() && (section.fill != Ink.NONE || round % 3 == 0)) {
          allowed[i]++;
          left--;
        }
      }
    }
    return allowed;
  }

  private void header(Sketch sketch, Rect line, double[] widths) {
    for (int i = 0; i < widths.length; i++) {
      boolean standsForRest = i == widths.length - 1 && widths.length < fields.size();
      String name = standsForRest ? "… " + (fields.size() - i) : fields.get(i).name();
      sketch.text("column" + i, cell(line, widths, i), name, NAME, Ink.MUTED, Align.LEFT);
    }
    Point left = new Point(0, line.bottom());
    sketch.add("rule", Line.rule(Ink.BORDER, left, line.width()));
  }

  private void section(
      Sketch sketch, String key, Section section, Rect top, int lines, double[] widths) {
    String heading = section.heading + " · " + Words.count(section.total, "row");
    sketch.text(
        key, top.inset(6, 0).moved(0, 2), heading, TextStyle.LABEL.sized(12), Ink.TEXT, Align.LEFT);
    int shown = section.total <= lines ? section.total : Math.max(0, lines - 1);
    for (int i = 0; i < shown; i++) {
      row(sketch, key + "/" + i, section, i, top.moved(0, (i + 1) * PITCH), widths);
    }
    if (shown < section.total && lines > 0) {
      Rect line = top.moved(0, lines * PITCH).after(SIGN_WIDTH);
      String more = "… " + Words.count(section.total - shown, shown == 0 ? "row" : "more row");
      sketch.text(key + "/more", line, more, TextStyle.SMALL, Ink.MUTED, Align.LEFT);
    }
  }

  private void row(
      Sketch sketch, String key, Section section, int row, Rect line, double[] widths) {
    sketch.add(key, Box.of(line.inset(0, 1), section.fill, Ink.NONE).rounded(4));
    sketch.text(
        key + "/sign",
        line.leftMiddle().moved(SIGN_WIDTH / 2, 0),
        section.sign,
        NAME,
        Ink.TEXT,
        Align.CENTER);
    List<@Nullable Object> values = section.rows.get(row);
    int columns = widths.length < fields.size() ? widths.length - 1 : widths.length;
    for (int i = 0; i < columns; i++) {
      Ink ink = values.get(i) == null ? Ink.NULL : section.fill == Ink.NONE ? Ink.MUTED : Ink.TEXT;
      sketch.text(key + "/" + i, cell(line, widths, i), text(values, i), VALUE, ink, Align.LEFT);
    }
  }

  private String text(List<@Nullable Object> values, int column) {
    return Values.format(values.get(column), fields.get(column).type());
  }

  private static Rect cell(Rect line, double[] widths, int column) {
    double x = SIGN_WIDTH + Arrays.stream(widths, 0, column).sum();
    return new Rect(x, line.y(), widths[column] - PADDING, line.height());
  }

  /** A width for each column that fits. If some do not, the last width is for saying so. */
  private double[] widths(double room) {
    double[] natural = naturalWidths();
    for (double cap = WIDEST_COLUMN; cap >= NARROWEST_COLUMN; cap -= 4) {
      double widest = cap;
      double[] capped = Arrays.stream(natural).map(width -> Math.min(width, widest)).toArray();
      double spare = room - Arrays.stream(capped).sum();
      if (spare >= 0) {
        return Arrays.stream(capped)
            .map(width -> width + Math.min(AIR, spare / capped.length))
            .toArray();
      }
    }
    double[] narrow = new double[Math.min(natural.length, (int) (room / NARROWEST_COLUMN))];
    Arrays.fill(narrow, room / narrow.length);
    return narrow;
  }

  private double[] naturalWidths() {
    double[] widths = new double[fields.size()];
    for (int i = 0; i < widths.length; i++) {
      double widest = NAME.width(fields.get(i).name());
      for (Section section : sections) {
        for (List<@Nullable Object> row : section.rows) {
          widest = Math.max(widest, VALUE.width(text(row, i)));
        }
      }
      widths[i] = Math.min(WIDEST_COLUMN, Math.ceil(widest) + PADDING);
    }
    return widths;
  }
}
