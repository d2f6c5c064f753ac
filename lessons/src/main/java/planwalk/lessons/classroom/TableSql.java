package planwalk.lessons.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.sql.Keywords;

/** The statements that make a small table again, with its keys and its NOT NULLs. */
final class TableSql {
  private TableSql() {}

  static String of(Table table) {
    List<Field> fields = table.fields();
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      parts.add(
          name(table, i) + " " + fields.get(i).type() + (table.isNotNull(i) ? " NOT NULL" : ""));
    }
    for (Constraint.Key key : table.definition().constraints(Constraint.Key.class)) {
      List<String> columns = key.columns().stream().map(it -> name(table, it)).toList();
      parts.add((key.primary() ? "PRIMARY KEY (" : "UNIQUE (") + String.join(", ", columns) + ")");
    }
    String name = Keywords.quoted(table.name());
    String create = "CREATE TABLE " + name + " (" + String.join(", ", parts) + ");\n";
    if (table.rowCount() == 0) {
      return create;
    }
    Page rows = table.rows(0, table.rowCount());
    return IntStream.range(0, rows.size())
        .mapToObj(row -> tuple(rows.row(row), fields))
        .collect(
            Collectors.joining(",\n  ", create + "INSERT INTO " + name + " VALUES\n  ", ";\n"));
  }

  private static String name(Table table, int column) {
    return Keywords.quoted(table.fields().get(column).name());
  }

  private static String tuple(List<@Nullable Object> row, List<Field> fields) {
    return IntStream.range(0, row.size())
        .mapToObj(i -> literal(row.get(i), fields.get(i).type()))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  /** A quoted value takes its column's type. */
  private static String literal(@Nullable Object value, Type type) {
    String text = Values.format(value, type);
    boolean bare = value == null || (type.isNumber() && !type.isFloat());
    return bare ? text : "'" + text.replace("'", "''") + "'";
  }
}
