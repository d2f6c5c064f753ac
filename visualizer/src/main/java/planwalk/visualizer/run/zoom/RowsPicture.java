package planwalk.visualizer.run.zoom;

import static planwalk.planner.outline.Words.number;
import static planwalk.visualizer.run.fold.Phrases.bold;
import static planwalk.visualizer.run.fold.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.executor.watch.Sampler;
import planwalk.visualizer.run.fold.Grids;
import planwalk.visualizer.run.fold.Phrases;
import planwalk.visualizer.run.parts.Excerpt;
import planwalk.visualizer.run.parts.GridPicture;
import planwalk.visualizer.run.parts.Look;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.parts.Styles;
import planwalk.visualizer.run.snapshot.Grid;
import planwalk.visualizer.scene.Align;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Rect;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.story.Narration;

/** The rows of one page, a screenful at a time. Beside a probe are the rows that it met. */
final class RowsPicture {
  private static final double PITCH = 26;
  private static final int NAMING_VALUES = 2;

  /** A table's caption, frame, heading and last line. */
  private static final double AROUND_LINES = GridPicture.CAPTION + 12 + 2 * PITCH;

  private RowsPicture() {}

  static Narration sentence(ReplayedEvent now, Deed deed, int row) {
    if (deed.rows().isEmpty()) {
      return deed.sentence();
    }
    Narration name =
        bold(
            (isNumbered(now, deed) && deed.count() > 1 ? "Row " + number(row + 1) : "This row")
                + firstValues(deed, row),
            deed.tone());
    return RowOutcome.of(now, row)
        .map(RowOutcome::clause)
        .or(() -> RowOutcome.sharedClause(now, row))
        .map(clause -> say(name, clause))
        .orElse(deed.sentence());
  }

  /** Such as " (21, Lena, …)". */
  private static String firstValues(Deed deed, int index) {
    Row row = deed.rows().get(index);
    List<Field> fields = fieldsOf(deed.fields(), List.of(row));
    List<String> values = new ArrayList<>();
    for (int i = 0; i < Math.min(fields.size(), NAMING_VALUES); i++) {
      values.add(Phrases.brief(Values.format(row.values().get(i), fields.get(i).type())));
    }
    if (fields.size() > NAMING_VALUES) {
      values.add("…");
    }
    return values.isEmpty() ? "" : " (" + String.join(", ", values) + ")";
  }

  /** A probe that was cut short lists only the rows that had matched, so their places are lost. */
  private static boolean isNumbered(ReplayedEvent now, Deed deed) {
    return !(now.event() instanceof Event.Probed)
        || deed.rows().size() == Math.min(deed.count(), Sampler.MOST_IN_FOCUS);
  }

  static Scene draw(ReplayedEvent now, Deed deed, int row, double width, double height) {
    var sheet = new Sheet(width, height);
    Rect room = Crumbs.draw(sheet, now.run(), Zoom.rows(now.tick(), row));
    if (deed.rows().isEmpty()) {
      sheet.panel("rows", room, "");
      sheet.text(
          "rows/none",
          room.band(24),
          "No page moves in this event",
          Styles.BODY,
          Ink.MUTED,
          Align.CENTER);
      return sheet.scene();
    }
    Optional<Event.Lookup> lookup =
        now.event() instanceof Event.Probed probed
            ? Optional.of(probed.shown().get(row))
            : Optional.empty();
    double across = lookup.isPresent() ? Math.floor(room.width() * 0.58) : room.width();
    page(sheet, now, deed, row, room.column(0, across));
    lookup.ifPresent(it -> met(sheet, now, it, room.after(across + 16)));
    return sheet.scene();
  }

  private static void page(Sheet sheet, ReplayedEvent now, Deed deed, int row, Rect area) {
    int lines = Excerpt.fit(area.height() - AROUND_LINES, PITCH);
    int from = row / lines * lines;
    int to = Math.min(deed.rows().size(), from + lines);
    boolean numbered = isNumbered(now, deed);
    String caption =
        numbered
            ? "Rows " + number(from + 1) + " to " + number(to) + " of " + number(deed.count())
            : "The rows that had matched when the probe was cut short";
    if (numbered && deed.rows().size() < deed.count()) {
      caption += ", of which the first " + number(deed.rows().size()) + " can be shown";
    }
    var table = new GridPicture(sheet, grid(caption, now, deed, from, to, numbered), area.height());
    Rect frame = table.draw("rows/" + now.tick(), null, area, Look.ROW);
    for (int i = from; i < to; i++) {
      Rect line = table.place(i - from);
      if (line != null) {
        if (i == row) {
          sheet.box("rows/focus", line.inset(3, 0), new Look(Ink.NONE, Ink.TEXT, Ink.TEXT, 1), 5);
        }
        sheet
            .opening(Zoom.rows(now.tick(), i), values(deed, i))
            .box("rows/open/" + i, line, Crumbs.UNSEEN, 0);
      }
    }
    if (to < deed.rows().size()) {
      sheet
          .opening(Zoom.rows(now.tick(), to), "The next rows")
          .box("rows/more", frame.below(frame.height() - PITCH - 5), Crumbs.UNSEEN, 0);
    }
  }

  /** Every value, as the table may have had no room for some columns. */
  private static String values(Deed deed, int index) {
    Row row = deed.rows().get(index);
    List<String> lines = new ArrayList<>();
    for (Field field : fieldsOf(deed.fields(), List.of(row))) {
      lines.add(Phrases.equation(field, row.values().get(lines.size())));
    }
    return lines.isEmpty() ? "No columns are needed" : String.join("\n", lines);
  }

  /** A group on its way to or from disk has only its key, which is its first columns. */
  private static List<Field> fieldsOf(List<Field> fields, List<Row> rows) {
    return rows.isEmpty()
        ? fields
        : fields.subList(0, Math.min(fields.size(), rows.getFirst().values().size()));
  }

  /** Some of an event's rows, each led by what became of it. */
  static Grid grid(
      String caption, ReplayedEvent now, Deed deed, int from, int to, boolean numbered) {
    List<Row> rows = deed.rows().subList(from, to);
    Grid plain =
        Grids.of(caption, fieldsOf(deed.fields(), rows), new Rows(rows, deed.count() - from));
    List<Grid.Column> columns = new ArrayList<>();
    if (numbered) {
      columns.add(new Grid.Column("#", true));
    }
    RowOutcome.of(now, from)
        .ifPresent(outcome -> columns.add(new Grid.Column(outcome.heading(), false)));
    columns.addAll(plain.columns());
    List<Grid.Line> lines = new ArrayList<>();
    for (int i = from; i < to; i++) {
      List<Grid.Cell> cells = new ArrayList<>();
      if (numbered) {
        cells.add(new Grid.Cell(number(i + 1), false));
      }
      RowOutcome.of(now, i)
          .ifPresent(
              outcome -> cells.add(new Grid.Cell(outcome.cell(), outcome.cell().contains("NULL"))));
      cells.addAll(plain.lines().get(i - from).cells());
      lines.add(new Grid.Line(i, cells, false));
    }
    return new Grid(caption, columns, lines, plain.hidden(), false);
  }

  private static void met(Sheet sheet, ReplayedEvent now, Event.Lookup lookup, Rect area) {
    Side held = now.held();
    Event.Slot slot = lookup.slot();
    Rect rest = area;
    if (slot != null) {
      String caption = "The chain of slot " + number(slot.number()) + ", in " + now.name(held);
      Rect half = area.row(0, area.height() / 2 - 4);
      rest =
          area.below(
              rows(sheet, "rows/chain", caption, now.fields(held), slot.chain(), half, Look.BUILD)
                  + 8);
    }
    rows(
        sheet,
        "rows/matches",
        "Its matches in " + now.name(held),
        now.fields(held),
        lookup.matches(),
        rest,
        Look.MATCH);
  }

  private static double rows(
      Sheet sheet,
      String key,
      String caption,
      List<Field> fields,
      Rows rows,
      Rect area,
      Look look) {
    var table =
        new GridPicture(
            sheet, Grids.of(caption, fieldsOf(fields, rows.shown()), rows), area.height());
    table.draw(key, null, area, look);
    return table.height();
  }
}
