package planwalk.visualizer.run.parts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** A small table, measured first so that its neighbours can be placed around it. */
public final class GridPicture {
  public static final double CAPTION = 22;
  private static final double PITCH = 26;
  private static final double PADDING = 5;
  private static final double CELL_PADDING = 9;
  private static final double WIDEST_COLUMN = 260;
  private static final double SQUEEZED_COLUMN = 95;
  private static final double NARROWEST = 160;
  private static final double DROPPED_WIDTH = 62;
  private static final double REST_WIDTH = 34;

  private final Sheet sheet;
  private final Grid grid;
  private final List<Grid.Line> lines;
  private final List<Double> needs = new ArrayList<>();
  private final double margin;
  private final int start;
  private final List<Rect> places = new ArrayList<>();

  /** Measures a table that may be this high, its caption included. */
  public GridPicture(Sheet sheet, Grid grid, double mostHeight) {
    this(sheet, grid, mostHeight, 0);
  }

  /** The same, showing a stretch that includes the line at this position. */
  public GridPicture(Sheet sheet, Grid grid, double mostHeight, int focus) {
    this.sheet = sheet;
    this.grid = grid;
    int room = Excerpt.fit(mostHeight - CAPTION - 2 * PADDING - PITCH, PITCH);
    boolean all = grid.hidden() == 0 && grid.lines().size() <= room;
    int length = all ? room : room - 1;
    this.start = Excerpt.start(grid.lines().size(), length, focus);
    this.lines = Excerpt.around(grid.lines(), length, focus);
    this.margin = grid.sifted() ? DROPPED_WIDTH : 0;
    for (int c = 0; c < grid.columns().size(); c++) {
      double need = Sheet.width(grid.columns().get(c).name(), Styles.LABEL);
      for (Grid.Line line : lines) {
        need = Math.max(need, Sheet.width(line.cells().get(c).text(), Styles.CODE));
      }
      needs.add(Math.min(WIDEST_COLUMN, need + 2 * CELL_PADDING + 1));
    }
  }

  private long hidden() {
    return grid.hidden() + grid.lines().size() - lines.size();
  }

  private boolean hasNote() {
    return hidden() > 0 || lines.isEmpty();
  }

  /** Whether every recorded row has a line. */
  public boolean isWhole() {
    return lines.size() == grid.lines().size();
  }

  public double width() {
    double caption = Sheet.width(grid.caption(), Styles.CAPTION) + 2;
    return Math.max(Math.max(NARROWEST, caption), sum(needs) + margin + 2 * PADDING);
  }

  public double height() {
    return CAPTION + 2 * PADDING + (1 + lines.size() + (hasNote() ? 1 : 0)) * PITCH;
  }

  private static double sum(List<Double> widths) {
    return widths.stream().mapToDouble(Double::doubleValue).sum();
  }

  /**
   * Draws the table from the top of the area, across its whole width.
   *
   * @param from the key of a table from which rows with the same id set out
   * @return the table's frame
   */
  public Rect draw(String key, @Nullable String from, Rect area, Look look) {
    Rect frame = area.row(CAPTION, height() - CAPTION);
    sheet.caption(key + "/name", frame, grid.caption());
    sheet.frame(key, frame);
    Rect inner = frame.inset(PADDING, PADDING);
    List<Double> widths = widths(inner.width() - margin);
    Rect head = inner.row(0, PITCH);
    for (int c = 0; c < widths.size(); c++) {
      Grid.Column column = grid.columns().get(c);
      sheet.text(
          key + "/head/" + c,
          cell(head, widths, c),
          column.name(),
          Styles.LABEL,
          Ink.TEXT,
          align(c));
    }
    int unseen = needs.size() - widths.size();
    if (unseen > 0 || needs.isEmpty()) {
      String note = unseen > 0 ? "+" + unseen : "no columns are needed";
      sheet.text(
          key + "/head/rest", head.after(sum(widths)), note, Styles.NOTE, Ink.MUTED, Align.CENTER);
    }
    for (int i = 0; i < lines.size(); i++) {
      Grid.Line line = lines.get(i);
      places.add(frame.row(PADDING + (i + 1) * PITCH, PITCH));
      String origin = from == null ? null : from + "/" + line.id();
      line(key + "/" + line.id(), origin, line, inner.row((i + 1) * PITCH, PITCH), widths, look);
    }
    if (!isWhole()) {
      sheet.wantsTaller((grid.lines().size() - lines.size()) * PITCH);
    }
    if (hasNote()) {
      String note = lines.isEmpty() ? Words.count(hidden(), "row") : Excerpt.more(hidden(), "row");
      Rect last = inner.below(inner.height() - PITCH);
      sheet.text(
          key + "/rest",
          last,
          hidden() == 0 ? "no rows" : note,
          Styles.NOTE,
          Ink.MUTED,
          Align.CENTER);
    }
    return frame;
  }

  /** Where the line at this position has been drawn, if it has. */
  public @Nullable Rect place(int position) {
    return position >= start && position - start < places.size()
        ? places.get(position - start)
        : null;
  }

  private void line(
      String key,
      @Nullable String origin,
      Grid.Line line,
      Rect area,
      List<Double> widths,
      Look look) {
    Look state = line.dropped() ? Look.PLAIN : look;
    sheet.from(origin).box(key, area.inset(0, 1.5), state, 4);
    for (int c = 0; c < widths.size(); c++) {
      Grid.Cell cell = line.cells().get(c);
      Ink ink = cell.isNull() ? Ink.NULL : state.ink();
      sheet
          .from(origin == null ? null : origin + "/" + c)
          .text(key + "/" + c, cell(area, widths, c), cell.text(), Styles.CODE, ink, align(c));
    }
    if (line.cells().isEmpty()) {
      sheet.text(
          key + "/bare",
          area.column(0, area.width() - margin),
          "a row",
          Styles.NOTE,
          state.ink(),
          Align.CENTER);
    }
    if (line.dropped()) {
      Rect end = area.after(area.width() - DROPPED_WIDTH).inset(4, 0);
      sheet.text(key + "/dropped", end, "dropped", Styles.TAG, Ink.ERROR, Align.RIGHT);
    }
  }

  private Align align(int column) {
    if (grid.columns().size() == 1) {
      return Align.CENTER;
    }
    return grid.columns().get(column).numeric() ? Align.RIGHT : Align.LEFT;
  }

  private static Rect cell(Rect line, List<Double> widths, int column) {
    return line.column(sum(widths.subList(0, column)), widths.get(column)).inset(CELL_PADDING, 0);
  }

  /** The widths of the columns that fit. Long text is cut short before any column is left out. */
  private List<Double> widths(double room) {
    double cap = WIDEST_COLUMN;
    while (cap > SQUEEZED_COLUMN && sum(capped(cap)) > room) {
      cap -= 5;
    }
    List<Double> widths = new ArrayList<>(capped(cap));
    double usable = sum(widths) > room + 0.01 ? room - REST_WIDTH : room;
    while (widths.size() > 1 && sum(widths) > usable + 0.01) {
      widths.removeLast();
    }
    double spare = (usable - sum(widths)) / Math.max(1, widths.size());
    widths.replaceAll(width -> width + spare);
    return widths;
  }

  private List<Double> capped(double cap) {
    return needs.stream().map(need -> Math.min(need, cap)).toList();
  }
}
