package planwalk.planner.change;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Placement;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Declaration;

/** Resolves what is declared about a table, and refuses what makes no sense. */
final class Declarations {
  private final Transaction work;
  private final Table table;

  Declarations(Transaction work, Table table) {
    this.work = work;
    this.table = table;
  }

  /** The table's definition with one more declaration. */
  Definition with(Declaration declaration) {
    Definition definition = table.definition();
    StoredExpressions expressions = new StoredExpressions(work, table);
    return switch (declaration) {
      case Declaration.NotNull(Token column) ->
          definition.with(new Constraint.NotNull(TableNames.column(table, column)));
      case Declaration.Default declared -> {
        int column = TableNames.column(table, declared.column());
        yield definition.withDefault(column, expressions.asDefault(declared.value(), column));
      }
      case Declaration.Check check ->
          definition.with(
              new Constraint.Check(
                  name(check.name(), columnsNamedIn(check), "check"),
                  expressions.asCheck(check.condition())));
      case Declaration.Key key -> definition.with(key(key));
      case Declaration.References references -> definition.with(foreignKey(references));
      case Declaration.Distributed declared -> definition.placed(Optional.of(placement(declared)));
    };
  }

  private Placement placement(Declaration.Distributed declared) {
    if (declared.columns().isEmpty()) {
      return declared.replicated() ? new Placement.Replicated() : new Placement.RoundRobin();
    }
    return new Placement.Hashed(TableNames.columns(table, declared.columns()));
  }

  /** A check is named after its column, if it has only one. */
  private List<Integer> columnsNamedIn(Declaration.Check check) {
    List<String> words =
        check.condition().tokens().stream().filter(Token::isName).map(Token::value).toList();
    List<Integer> columns =
        IntStream.range(0, table.fields().size())
            .filter(column -> words.contains(table.fields().get(column).name()))
            .boxed()
            .toList();
    return columns.size() == 1 ? columns : List.of();
  }

  private Constraint key(Declaration.Key key) {
    List<Integer> columns = TableNames.columns(table, key.columns());
    if (!key.primary()) {
      return new Constraint.Key(name(key.name(), columns, "key"), columns, false);
    }
    if (primaryKey(table).isPresent()) {
      String message = "multiple primary keys for table \"" + table + "\" are not allowed";
      throw new SqlException(SqlState.INVALID_TABLE_DEFINITION, message)
          .withHint("A key of several columns is written PRIMARY KEY (a, b).")
          .at(key.columns().getFirst().span());
    }
    return new Constraint.Key(name(key.name(), List.of(), "pkey"), columns, true);
  }

  private Constraint foreignKey(Declaration.References declared) {
    List<Integer> columns = TableNames.columns(table, declared.columns());
    Table parent = new Relations(work.catalog()).table(declared.parent());
    List<Integer> parentColumns = referencedKey(parent, declared);
    if (parentColumns.size() != columns.size()) {
      throw new SqlException(
              SqlState.INVALID_FOREIGN_KEY,
              "number of referencing and referenced columns for foreign key disagree")
          .at(declared.parent().span());
    }
    for (int i = 0; i < columns.size(); i++) {
      requireAlike(
          table.fields().get(columns.get(i)),
          parent.fields().get(parentColumns.get(i)),
          declared.columns().get(i));
    }
    return new Constraint.ForeignKey(
        name(declared.name(), columns, "fkey"),
        columns,
        parent.name(),
        parentColumns,
        declared.onDelete(),
        declared.onUpdate());
  }

  private static List<Integer> referencedKey(Table parent, Declaration.References declared) {
    if (declared.parentColumns().isEmpty()) {
      String message = "there is no primary key for referenced table \"" + parent + "\"";
      return primaryKey(parent)
          .orElseThrow(
              () ->
                  new SqlException(SqlState.UNDEFINED_OBJECT, message).at(declared.parent().span()))
          .columns();
    }
    List<Integer> columns = TableNames.columns(parent, declared.parentColumns());
    if (!hasKey(parent, columns)) {
      throw new SqlException(
              SqlState.INVALID_FOREIGN_KEY,
              "there is no unique constraint matching given keys for referenced table \"%s\""
                  .formatted(parent))
          .at(declared.parent().span());
    }
    return columns;
  }

  /** Whether exactly these columns, in any order, are a key. */
  static boolean hasKey(Table table, List<Integer> columns) {
    return table.keys().stream()
        .anyMatch(key -> Set.copyOf(key.columns()).equals(Set.copyOf(columns)));
  }

  private static Optional<Constraint.Key> primaryKey(Table table) {
    return table.keys().stream().filter(Constraint.Key::primary).findAny();
  }

  /** Keys are compared as they are stored, with no conversion. */
  private static void requireAlike(Field child, Field parent, Token place) {
    Type a = child.type();
    Type b = parent.type();
    if ((a.isInteger() && b.isInteger()) || (a.kind() == b.kind() && a.scale() == b.scale())) {
      return;
    }
    if ((a.isNumber() && b.isNumber()) || (isTime(a) && isTime(b))) {
      throw SqlException.unsupported("a foreign key from " + a + " to " + b)
          .withHint("Give both columns the same type.")
          .at(place.span());
    }
    throw new SqlException(
            SqlState.DATATYPE_MISMATCH,
            "key columns \"%s\" and \"%s\" are of incompatible types: %s and %s"
                .formatted(child.name(), parent.name(), a, b))
        .at(place.span());
  }

  private static boolean isTime(Type type) {
    return type.kind() == Type.Kind.DATE || type.kind() == Type.Kind.TIMESTAMP;
  }

  private String name(Optional<Token> given, List<Integer> columns, String suffix) {
    List<String> taken =
        table.definition().constraints(Constraint.Named.class).stream()
            .map(Constraint.Named::name)
            .toList();
    if (given.isEmpty()) {
      return Relations.invent(table, columns, suffix, taken::contains);
    }
    String name = given.get().value();
    if (taken.contains(name)) {
      throw new SqlException(
              SqlState.DUPLICATE_OBJECT,
              "constraint \"%s\" for relation \"%s\" already exists".formatted(name, table))
          .at(given.get().span());
    }
    return name;
  }
}
