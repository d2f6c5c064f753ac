package planwalk.lessons.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.page.Page;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.executor.type.Values;
import planwalk.planner.sql.Keywords;

/** The statements that make a small table again, with its constraints. */
public final class TableSql {
  private TableSql() {}

  public static String of(Table table) {
    List<Field> fields = table.fields();
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      parts.add(
          name(table, i) + " " + fields.get(i).type() + (table.isNotNull(i) ? " NOT NULL" : ""));
    }
    parts.addAll(keysAndChecks(table));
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

  /**
   * The foreign keys among these tables. They come after all the rows, so order does not matter.
   */
  public static String foreignKeys(List<Table> tables) {
    StringBuilder sql = new StringBuilder();
    for (Table child : tables) {
      for (Constraint.ForeignKey key :
          child.definition().constraints(Constraint.ForeignKey.class)) {
        tables.stream()
            .filter(parent -> parent.name().equals(key.parent()))
            .forEach(parent -> sql.append(foreignKey(child, key, parent)));
      }
    }
    return sql.toString();
  }

  /** The keys and checks of a table whose rows come from a file that has none. */
  public static String constraints(Table table) {
    return keysAndChecks(table).stream()
        .map(it -> "ALTER TABLE " + Keywords.quoted(table.name()) + " ADD " + it + ";\n")
        .collect(Collectors.joining());
  }

  /** The statement that places a table's rows on the workers, without a semicolon. */
  public static String placing(Table table, Placement placement) {
    String how =
        switch (placement) {
          case Placement.Hashed(List<Integer> key) -> "BY " + names(table, key);
          case Placement.Replicated _ -> "REPLICATED";
          case Placement.RoundRobin _ -> "RANDOMLY";
        };
    return "ALTER TABLE " + Keywords.quoted(table.name()) + " SET DISTRIBUTED " + how;
  }

  private static List<String> keysAndChecks(Table table) {
    List<String> parts = new ArrayList<>();
    for (Constraint.Key key : table.definition().constraints(Constraint.Key.class)) {
      parts.add((key.primary() ? "PRIMARY KEY " : "UNIQUE ") + names(table, key.columns()));
    }
    for (Constraint.Check check : table.definition().constraints(Constraint.Check.class)) {
      parts.add("CHECK (" + check.condition() + ")");
    }
    return parts;
  }

  private static String foreignKey(Table child, Constraint.ForeignKey key, Table parent) {
    return "ALTER TABLE %s ADD FOREIGN KEY %s REFERENCES %s %s%s%s;\n"
        .formatted(
            Keywords.quoted(child.name()),
            names(child, key.columns()),
            Keywords.quoted(parent.name()),
            names(parent, key.parentColumns()),
            action("DELETE", key.onDelete()),
            action("UPDATE", key.onUpdate()));
  }

  private static String action(String event, Constraint.Action action) {
    return action == Constraint.Action.NO_ACTION
        ? ""
        : " ON " + event + " " + action.name().replace('_', ' ');
  }

  static String names(Table table, List<Integer> columns) {
    return columns.stream().map(it -> name(table, it)).collect(Collectors.joining(", ", "(", ")"));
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
