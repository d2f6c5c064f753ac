package planwalk.visualizer.run.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.Keys;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Marks;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot.Focus;
import planwalk.visualizer.run.snapshot.JoinSnapshot.InputFrame;
import planwalk.visualizer.run.snapshot.JoinSnapshot.OutputFrame;
import planwalk.visualizer.run.snapshot.JoinSnapshot.OutputRow;
import planwalk.visualizer.run.snapshot.Part;
import planwalk.visualizer.run.snapshot.Role;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;

/** An input frame or an output frame: a page of rows, one under another. */
final class FramePicture {
  private static final double PADDING = 6;
  private static final double LEAST_PITCH = 31;
  private static final double MOST_PITCH = 42;
  private static final double ADDED_WIDTH = 72;
  private static final int MOST_LINES = 7;

  private final Sheet sheet;
  private final String key;
  private final String name;
  private final Rect frame;
  private final int lines;
  private final double pitch;

  /** Places the frame at the top of the area, with a line for each row that can be shown. */
  FramePicture(Sheet sheet, String key, String name, Rect area, int rows) {
    this.sheet = sheet;
    this.key = key;
    this.name = name;
    this.lines =
        Math.clamp(
            rows, 1, Math.min(MOST_LINES, Excerpt.fit(area.height() - PADDING, LEAST_PITCH)));
    this.pitch = Math.clamp(area.height() * 0.52 / lines, LEAST_PITCH, MOST_PITCH);
    this.frame = area.row(0, lines * pitch + PADDING);
  }

  private void drawEmpty() {
    sheet.caption(key + "/name", frame, name);
    sheet.frame(key, frame);
  }

  Rect frame() {
    return frame;
  }

  private Rect line(int index) {
    return frame.inset(PADDING + 1, 0).row(PADDING + index * pitch, pitch - PADDING);
  }

  /** Draws the page, and gives the place of the row that the moment is about, if it is here. */
  @Nullable Rect input(InputFrame input, @Nullable Focus focus) {
    drawEmpty();
    List<Chip> rows = input.page().shown();
    boolean all = input.page().hidden() == 0 && rows.size() <= lines;
    int length = all ? lines : Math.max(1, lines - 1);
    int start = Excerpt.start(rows.size(), length, focus == null ? 0 : input.done());
    List<Chip> shown = rows.subList(start, Math.min(rows.size(), start + length));
    Rect current = null;
    for (int i = 0; i < shown.size(); i++) {
      Chip row = shown.get(i);
      Look look = start + i < input.done() ? Look.of(row).faded() : Look.of(row);
      boolean dropped = input.dropped().contains(row.id());
      if (focus != null && focus.row().equals(row)) {
        look = look.solid();
        current = line(i);
      }
      sheet
          .from(input.done() == 0 ? Keys.read(row) : null)
          .row(
              Keys.input(row),
              line(i),
              dropped ? row.signed("× ") : row,
              dropped ? Look.ERROR : look);
    }
    if (!all) {
      rest(shown.size(), input.page().count() - shown.size());
    }
    if (input.tooMuch()) {
      sheet.outline(key + "/alarm", frame, Ink.ERROR);
    }
    return current;
  }

  /** Draws a frame of which only one row matters, and gives its place. */
  Rect single(Chip row, Look look) {
    drawEmpty();
    sheet.row(Keys.row(row), line(0), row, look);
    return line(0);
  }

  /** Draws a page that rows are being moved to, and gives the place of the last, if it has any. */
  @Nullable Rect filling(Chips page) {
    drawEmpty();
    boolean all = page.hidden() == 0 && page.count() <= lines;
    int size = page.shown().size();
    List<Chip> shown = Excerpt.around(page.shown(), all ? lines : Math.max(1, lines - 1), size - 1);
    for (int i = 0; i < shown.size(); i++) {
      Chip row = shown.get(i);
      sheet.from(Keys.input(row)).row(Keys.row(row), line(i), row, Look.of(row));
    }
    if (!all) {
      rest(shown.size(), page.count() - shown.size());
    }
    return shown.isEmpty() ? null : line(shown.size() - 1);
  }

  /** The colour of the way to the output row that a join has just made. */
  static Ink tone(JoinSnapshot join) {
    for (Part part : join.output().rows().getLast().parts()) {
      if (part instanceof Part.Added added) {
        return Marks.look(added).ink();
      }
    }
    Focus focus = join.focus();
    boolean matched =
        focus != null && (!focus.matches().isEmpty() || join.matched().contains(focus.row().id()));
    return matched ? Ink.MATCH : Ink.MUTED;
  }

  /** Draws the rows, and gives the place of the first that this moment made, if it made any. */
  @Nullable Rect output(OutputFrame output, @Nullable Focus focus) {
    drawEmpty();
    List<OutputRow> rows = output.rows();
    boolean all = output.hidden() == 0 && output.fresh() <= lines;
    int length = all ? lines : Math.max(1, lines - 1);
    int firstFresh = rows.size() - output.fresh();
    int start = Math.min(firstFresh, Math.max(0, rows.size() - length));
    List<OutputRow> shown = rows.subList(start, Math.min(rows.size(), start + length));
    double split = split(shown, line(0).width());
    for (int i = 0; i < shown.size(); i++) {
      boolean faded = focus != null && start + i < firstFresh;
      row(shown.get(i), line(i), split, faded, focus != null);
    }
    if (!all) {
      rest(shown.size(), output.hidden() + rows.size() - start - shown.size());
    }
    return output.fresh() == 0 ? null : line(firstFresh - start);
  }

  /** Where the second parts begin, so that both kinds of part get room in proportion to need. */
  private double split(List<OutputRow> rows, double width) {
    double first = widest(rows, 0);
    double second = widest(rows, 1);
    double spare = width - first - second;
    double least = Math.min(ADDED_WIDTH, width / 2);
    return spare >= 0
        ? first + spare / 2
        : Math.clamp(width * first / (first + second), least, width - least);
  }

  private double widest(List<OutputRow> rows, int index) {
    return rows.stream()
        .filter(row -> row.parts().size() > index)
        .map(row -> row.parts().get(index))
        .mapToDouble(part -> part instanceof Chip chip ? Sheet.chipWidth(chip.label()) : 0)
        .reduce(ADDED_WIDTH - 8, Math::max);
  }

  private void row(OutputRow row, Rect line, double split, boolean faded, boolean focused) {
    List<Part> parts = row.parts();
    boolean marked = parts.getLast() instanceof Part.Added added && added != Part.Added.PADDING;
    double cut = marked ? line.width() - ADDED_WIDTH - 2 : split;
    for (int i = 0; i < parts.size(); i++) {
      Rect place =
          parts.size() == 1 ? line : i == 0 ? line.column(0, cut - 2) : line.after(cut + 2);
      String partKey = key + "/" + row.number() + "/" + i;
      switch (parts.get(i)) {
        case Chip chip -> {
          String origin = chip.role() == Role.HELD ? Keys.row(chip) : Keys.input(chip);
          sheet
              .from(faded ? null : origin)
              .row(partKey, place, chip, faded ? Look.of(chip).faded() : Look.of(chip));
        }
        case Part.Added added -> {
          Look look = Marks.look(added);
          Look state = faded ? look.faded() : focused && marked ? look.solid() : look;
          sheet.tag(partKey, place, Marks.text(added), Styles.CODE, state);
        }
      }
    }
  }

  private void rest(int index, long count) {
    Rect place = index < lines ? line(index) : frame.row(frame.height() + 2, 16);
    sheet.text(
        key + "/rest", place, Excerpt.more(count, "row"), Styles.NOTE, Ink.MUTED, Align.CENTER);
  }
}
