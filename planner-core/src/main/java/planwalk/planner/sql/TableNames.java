package planwalk.planner.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;

/**
 * Finds tables and their columns by name. A user's tables are all in one schema, {@code public}.
 */
public final class TableNames {
  private TableNames() {}

  /** The last parts of a dotted name, once any part before them is known to be the schema. */
  public static List<Token> withoutSchema(List<Token> parts, int kept) {
    if (parts.size() <= kept) {
      return parts;
    }
    Token schema = parts.getFirst();
    Span span = schema.span().union(parts.getLast().span());
    if (parts.size() > kept + 1) {
      throw SqlException.unsupported("a reference to another database").at(span);
    }
    if (!schema.value().equals("public") && !isSystemSchema(schema)) {
      String message =
          "relation \"" + schema.value() + "." + parts.get(1).value() + "\" does not exist";
      throw new SqlException(SqlState.UNDEFINED_TABLE, message)
          .withHint("The only schema is \"public\".")
          .at(span);
    }
    return parts.subList(1, parts.size());
  }

  /** The name by which a catalog knows a table. A system table's includes its schema. */
  public static Token of(List<Token> parts) {
    Token name = withoutSchema(parts, 1).getFirst();
    Token schema = parts.getFirst();
    return parts.size() > 1 && isSystemSchema(schema)
        ? new Token(
            name.kind(),
            schema.value() + "." + name.value(),
            schema.span().union(name.span()),
            true)
        : name;
  }

  public static boolean isSystemSchema(Token schema) {
    return List.of("information_schema", "pg_catalog").contains(schema.value());
  }

  /** The position of a table's column. */
  public static int column(Table table, Token name) {
    List<String> names = table.fields().stream().map(Field::name).toList();
    if (!names.contains(name.value())) {
      String message =
          "column \"%s\" of relation \"%s\" does not exist".formatted(name.value(), table.name());
      SqlException error = new SqlException(SqlState.UNDEFINED_COLUMN, message).at(name.span());
      throw Spelling.suggest(error, "column", name.value(), names);
    }
    return names.indexOf(name.value());
  }

  /** The positions of some of a table's columns, none of which may be listed twice. */
  public static List<Integer> columns(Table table, List<Token> names) {
    List<Integer> columns = new ArrayList<>();
    for (Token name : names) {
      int column = column(table, name);
      if (columns.contains(column)) {
        String message = "column \"" + name.value() + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_COLUMN, message).at(name.span());
      }
      columns.add(column);
    }
    return List.copyOf(columns);
  }

  public static Table find(Catalog catalog, Token name) {
    return find(catalog, name, Stream.empty());
  }

  /** The names of WITH items in view serve only the hint for a misspelt name. */
  public static Table find(Catalog catalog, Token name, Stream<String> commonTables) {
    return catalog.find(name.value()).orElseThrow(() -> missing(catalog, name, commonTables));
  }

  private static SqlException missing(Catalog catalog, Token name, Stream<String> commonTables) {
    String message = "relation \"" + name.value() + "\" does not exist";
    List<String> names =
        Stream.of(
                commonTables,
                catalog.tables().stream().map(Table::name),
                catalog.views().stream().map(View::name))
            .flatMap(some -> some)
            .toList();
    SqlException error = new SqlException(SqlState.UNDEFINED_TABLE, message).at(name.span());
    return Spelling.suggest(error, "table", name.value(), names);
  }
}
