package planwalk.planner.sql;

import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;

/** Finds tables by name. They are all in one schema, {@code public}. */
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
    if (List.of("information_schema", "pg_catalog").contains(schema.value())) {
      throw SqlException.unsupported("the schema " + schema.value()).at(span);
    }
    if (!schema.value().equals("public")) {
      String message =
          "relation \"" + schema.value() + "." + parts.get(1).value() + "\" does not exist";
      throw new SqlException(SqlState.UNDEFINED_TABLE, message)
          .withHint("The only schema is \"public\".")
          .at(span);
    }
    return parts.subList(1, parts.size());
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
        Stream.concat(commonTables, catalog.tables().stream().map(Table::name)).toList();
    SqlException error = new SqlException(SqlState.UNDEFINED_TABLE, message).at(name.span());
    return Spelling.suggest(error, "table", name.value(), names);
  }
}
