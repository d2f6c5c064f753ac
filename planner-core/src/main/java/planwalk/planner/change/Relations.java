package planwalk.planner.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Column;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command.RelationKind;

/** Tables, views and indexes, which draw their names from one pool. */
record Relations(Catalog catalog) {
  /** A foreign key, and the name of the table that it is in. */
  record Reference(String child, Constraint.ForeignKey key) {}

  Optional<RelationKind> kindOf(String name) {
    if (catalog.find(name).isPresent()) {
      return Optional.of(RelationKind.TABLE);
    } else if (catalog.findView(name).isPresent()) {
      return Optional.of(RelationKind.VIEW);
    }
    boolean isIndex =
        catalog.tables().stream()
            .flatMap(table -> table.indexes().stream())
            .anyMatch(index -> index.name().equals(name));
    return isIndex ? Optional.of(RelationKind.INDEX) : Optional.empty();
  }

  /** Whether a name is free. One that is not is an error, unless it may exist. */
  boolean isNew(Token name, boolean mayExist) {
    boolean exists = kindOf(name.value()).isPresent();
    if (exists && !mayExist) {
      throw new SqlException(
              SqlState.DUPLICATE_TABLE, "relation \"" + name.value() + "\" already exists")
          .at(name.span());
    }
    return !exists;
  }

  /** A table that is known to exist, as it now is. */
  Table table(String name) {
    return catalog.find(name).orElseThrow();
  }

  /** One of the user's tables. */
  Table table(Token name) {
    requireNoOtherKind(name, RelationKind.TABLE);
    Table table = TableNames.find(catalog, name);
    if (!catalog.tables().contains(table)) {
      throw new SqlException(
              SqlState.INSUFFICIENT_PRIVILEGE,
              "permission denied: \"" + name.value() + "\" is a system catalog")
          .at(name.span());
    }
    return table;
  }

  void requireNoOtherKind(Token name, RelationKind wanted) {
    RelationKind found = kindOf(name.value()).orElse(wanted);
    if (found != wanted) {
      String message = "\"%s\" is not %s".formatted(name.value(), withArticle(wanted));
      throw new SqlException(SqlState.WRONG_OBJECT_TYPE, message)
          .withHint("It is " + withArticle(found) + ".")
          .at(name.span());
    }
  }

  static String word(RelationKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  private static String withArticle(RelationKind kind) {
    return (kind == RelationKind.INDEX ? "an " : "a ") + word(kind);
  }

  List<Reference> referencesTo(String parent) {
    return catalog.tables().stream()
        .flatMap(table -> table.foreignKeys().stream().map(key -> new Reference(table.name(), key)))
        .filter(reference -> reference.key.parent().equals(parent))
        .toList();
  }

  /** A name in PostgreSQL's style, such as {@code t_a_b_key}, and numbered if that is taken. */
  static String invent(Table table, List<Integer> columns, String suffix, Predicate<String> taken) {
    List<String> parts = new ArrayList<>(List.of(table.name()));
    columns.forEach(column -> parts.add(table.fields().get(column).name()));
    String stem = String.join("_", parts) + "_" + suffix;
    String name = stem;
    for (int i = 1; taken.test(name); i++) {
      name = stem + i;
    }
    return name;
  }

  /** A query's columns, the first few of which may be given other names. */
  static List<Field> fields(Token relation, BoundQuery query, List<Token> listed) {
    List<String> names = new ArrayList<>(query.names());
    if (listed.size() > names.size()) {
      throw new SqlException(SqlState.SYNTAX_ERROR, "too many column names were specified")
          .at(listed.get(names.size()).span());
    }
    for (int i = 0; i < listed.size(); i++) {
      names.set(i, listed.get(i).value());
    }
    return fields(relation, names, query.columns().stream().map(Column::type).toList(), listed);
  }

  static List<Field> fields(
      Token relation, List<String> names, List<Type> types, List<Token> written) {
    Set<String> seen = new HashSet<>();
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (!seen.add(names.get(i))) {
        String message = "column \"" + names.get(i) + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_COLUMN, message)
            .at((i < written.size() ? written.get(i) : relation).span());
      }
      fields.add(new Field(names.get(i), types.get(i)));
    }
    return fields;
  }
}
