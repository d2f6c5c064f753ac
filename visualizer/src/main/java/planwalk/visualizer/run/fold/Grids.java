package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.trace.Row;
import planwalk.executor.trace.Rows;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.visualizer.run.snapshot.Grid;

/** Recorded rows as small tables. */
public final class Grids {
  /** More lines than any picture has room for. */
  public static final int MOST_LINES = 24;

  private static final Pattern QUALIFIED = Pattern.compile("^[a-z_]\\w*\\.(\\w+)$");

  private Grids() {}

  public static Grid of(String caption, List<Field> fields, Rows rows) {
    return of(caption, fields, rows, null);
  }

  public static Grid of(
      String caption, List<Field> fields, Rows rows, @Nullable Predicate<Row> dropped) {
    return new Grid(
        caption,
        columns(fields),
        lines(rows.shown(), fields, dropped),
        rows.hidden(),
        dropped != null);
  }

  /** A row that has no id, or the id of an earlier line, is known by its position. */
  private static List<Grid.Line> lines(
      List<Row> rows, List<Field> fields, @Nullable Predicate<Row> dropped) {
    List<Grid.Line> lines = new ArrayList<>();
    Set<Long> ids = new HashSet<>();
    for (Row row : rows) {
      long id = row.id() >= 0 && ids.add(row.id()) ? row.id() : -1 - lines.size();
      lines.add(new Grid.Line(id, cells(row, fields), dropped != null && dropped.test(row)));
    }
    return List.copyOf(lines);
  }

  /** A column keeps its table's name only where another column needs telling from it. */
  private static List<Grid.Column> columns(List<Field> fields) {
    List<String> bare = fields.stream().map(Grids::bareName).toList();
    return fields.stream()
        .map(
            field -> {
              boolean unique = Collections.frequency(bare, bareName(field)) == 1;
              return new Grid.Column(
                  unique ? bareName(field) : field.name(), field.type().isNumber());
            })
        .toList();
  }

  private static String bareName(Field field) {
    return QUALIFIED.matcher(field.name()).replaceFirst("$1");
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
}
