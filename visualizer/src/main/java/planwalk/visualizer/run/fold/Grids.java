package planwalk.visualizer.run.fold;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.trace.Event;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.visualizer.run.snapshot.Grid;

/** Recorded rows as small tables. */
final class Grids {
  /** More lines than any picture has room for. */
  static final int MOST_LINES = 24;

  private Grids() {}

  static Grid of(String caption, List<Field> fields, Rows rows) {
    return of(caption, fields, rows, _ -> false);
  }

  static Grid of(String caption, List<Field> fields, Rows rows, Predicate<Row> dropped) {
    return new Grid(
        caption,
        fields.stream().map(f -> new Grid.Column(f.name(), f.type().isNumber())).toList(),
        rows.shown().stream()
            .map(row -> new Grid.Line(row.id(), cells(row, fields), dropped.test(row)))
            .toList(),
        rows.hidden());
  }

  private static List<Grid.Cell> cells(Row row, List<Field> fields) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            i ->
                new Grid.Cell(
                    Values.format(row.values().get(i), fields.get(i).type()),
                    row.values().get(i) == null))
        .toList();
  }

  /** The first rows of both, stopping at any gap so that the shown rows stay a true prefix. */
  static Rows concat(Rows first, Rows second) {
    List<Row> shown =
        first.hidden() > 0
            ? first.shown()
            : Stream.concat(first.shown().stream(), second.shown().stream())
                .limit(MOST_LINES)
                .toList();
    return new Rows(shown, first.count() + second.count());
  }

  /** The rows that an event says have left its node. */
  static Rows rowsOf(Event event) {
    if (event instanceof Event.Produced produced) {
      return produced.page();
    }
    return event instanceof Event.Skipped skipped
        ? new Rows(List.of(), skipped.rowsProduced())
        : Rows.NONE;
  }
}
